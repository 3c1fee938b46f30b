import type { DecisionEvent, Features, Handover, WeighedTool } from "./decision.ts";
import type { ToolCall, WithheldCall } from "./message.ts";
import type { OutputEvent, PromptEvent, SpeedEvent, Usage } from "./model.ts";

/** A call as the model wrote it. With a `problem`, it could not be read and must not run. */
export interface WrittenCall extends ToolCall {
  problem?: string;
}

/** All that a model said in one turn. */
export interface Turn extends Handover {
  text: string;
  reasoning: string;
  calls: WrittenCall[];
  withheld?: WithheldCall[];
  reason: "stop" | "length";
  usage: Usage;
  raw?: string;
  stopSequence?: string;
}

/** What a turn reports while it is written. */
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
