import type { DecisionEvent, Handover } from "./decision.ts";
import type { ToolCall, WithheldCall } from "./message.ts";
import type { PromptEvent, SpeedEvent, Usage } from "./model.ts";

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

export function handoverIn({ decidedBy, fallbackError }: Handover): Handover {
  return { ...(decidedBy && { decidedBy }), ...(fallbackError && { fallbackError }) };
}
