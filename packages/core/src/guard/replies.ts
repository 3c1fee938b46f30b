/** The sentences that Gerbil itself says to the user. The model says everything else. */
export interface Replies {
  /** Asks whether to run the calls that are listed under it. Default: "Shall I do this?" */
  confirm: string;
  /**
   * The answer to `confirm` that runs the calls without a judge having to read it. Letter case and punctuation
   * do not matter. Default: "yes".
   */
  yes: string;
  /**
   * Corrects an answer that claims an action when no write has run for the user's message.
   * Default: "No action was taken for this message."
   */
  notDone: string;
  /**
   * Corrects an answer that seems to claim more than has run.
   * Default: "I cannot confirm that all of this was done."
   */
  unconfirmed: string;
  /** Follows an answer in which the model imitates `confirm`. Default: "That call is not waiting for a yes." */
  notAsked: string;
}

export const defaultReplies: Replies = {
  confirm: "Shall I do this?",
  yes: "yes",
  notDone: "No action was taken for this message.",
  unconfirmed: "I cannot confirm that all of this was done.",
  notAsked: "That call is not waiting for a yes.",
};
