import type { Call, WithheldCall } from "./message.ts";

/** Says which engine decided. These fields are present only if a `fallback` is set. */
export interface Handover {
  /** The engine that took the turn. For a run, it is `fallback` if the fallback took any turn. */
  decidedBy?: "primary" | "fallback";
  /** The error message of the fallback engine, if it was asked and failed. */
  fallbackError?: string;
}

/** A tool that the model considered. */
export interface WeighedTool {
  /** The name of the tool. */
  name: string;
  /** The confidence of the call that the model proposed to it, if there is one. */
  score?: number;
}

/** The result of one check on a proposed call. */
export interface CheckVerdict {
  /** Which check this is. */
  check: "intent" | "sources" | "confidence";
  /** Whether the call passed it. */
  passed: boolean;
  /** A human-readable explanation. Its wording may change between releases. */
  reason: string;
}

/** A call that the model proposed, with the results of its checks. */
export interface DecidedCall extends Call {
  /** The result of each check that was applied. */
  checks: CheckVerdict[];
  /** Why the call was withheld. It is absent if the call was not withheld. */
  withheld?: WithheldCall["reason"];
}

/** An event that explains how one turn with tools was decided. */
export interface DecisionEvent extends Handover {
  /** Identifies the event. */
  type: "decision";
  /** The name of the model that took the turn. */
  model: string;
  /** The tools that were shown, with those that the model chose first. */
  tools: WeighedTool[];
  /** Every proposed call, including those that were withheld. */
  calls: DecidedCall[];
  /**
   * What the turn does. `call` makes a call, `look_up` first calls a tool that reads, `ask` asks the user,
   * and `answer` replies in text. With `fallback`, this decision is discarded and the fallback engine's
   * follows.
   */
  outcome: "call" | "look_up" | "ask" | "answer" | "fallback";
  /**
   * From 0 to 1: the lowest confidence of the calls that are made or asked about. If an answer is handed to the
   * fallback, it is the probability that the answer was right.
   */
  confidence?: number;
  /** The example that is most similar to the message. Its `tools` is empty if it teaches not to call. */
  example?: { prompt: string; tools: string[]; similarity: number };
}
