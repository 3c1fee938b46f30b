import type { DecisionEvent, Features, Handover, WeighedTool } from "./decision.ts";
import type { ToolCall, WithheldCall } from "./message.ts";
import type { OutputEvent, PromptEvent, SpeedEvent, Usage } from "./model.ts";

/** A call as the model wrote it. */
export interface WrittenCall extends ToolCall {
  /** Why the call could not be parsed. A call with a problem must not run. */
  problem?: string;
}

/** Everything that a model generated in one turn. */
export interface Turn extends Handover {
  /** The answer, without reasoning or call syntax. */
  text: string;
  /** What the model wrote while thinking. */
  reasoning: string;
  /** The calls, as the model wrote them. */
  calls: WrittenCall[];
  /** The calls that were withheld. */
  withheld?: WithheldCall[];
  /** Whether the model finished (`stop`) or was cut off (`length`). */
  reason: "stop" | "length";
  /** The token counts of the turn. */
  usage: Usage;
  /** The turn exactly as the model wrote it. */
  raw?: string;
  /** What the backend wants back with this turn. */
  providerData?: object;
  /** The stop sequence that ended the text, if any. */
  stopSequence?: string;
}

/** An event that `engine.generate` sends to `onEvent`. */
export type LiveEvent =
  { type: "text" | "reasoning"; text: string } | PromptEvent | SpeedEvent | DecisionEvent;

/** A call that is proposed, and has not been checked. */
export type Candidate = Exclude<OutputEvent, { text: string }> & {
  /** The logarithm of how likely the model finds it. It is computed on demand, since that can take a pass of the model. */
  logProb?(): Promise<number>;
  /** The arguments that the proposer knows it has no value for. */
  missing?: string[];
  /** Set if the proposer doubts that this is the tool that was meant. */
  unsure?: boolean;
  /** What else the proposer knows that bears on its confidence. */
  features?: Features;
};

/** What a turn comes to before the checks. Without candidates, its text is the answer. */
export interface Proposal extends Pick<Turn, "reason" | "usage" | "raw" | "stopSequence"> {
  candidates: Candidate[];
  /** Absent if the proposer does not rate tools one by one. */
  weighed?: WeighedTool[];
  /** What it knows that bears on the confidence of a turn without a call. */
  features?: Features;
}

export function handoverIn({ decidedBy, fallbackError }: Handover): Handover {
  return { ...(decidedBy && { decidedBy }), ...(fallbackError && { fallbackError }) };
}
