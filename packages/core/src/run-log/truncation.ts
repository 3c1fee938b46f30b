/** The most characters that the model sees of a result, by its call's id. */
export type Limits = Record<string, number>;

/** How much of a conversation the model sees. */
export interface Truncation {
  limits: Limits;
  /** How many of the oldest messages, after the system prompt, it does not see. */
  hidden: number;
}
