import type { OutputEvent, ToolSpec } from "../model/model.ts";

/** What was read from some place of a reply, and the index after it. */
export interface Reading {
  events: OutputEvent[];
  end: number;
}

/** Reads calls at `start`, or says that they are malformed, or that what stands there is text after all. */
export type ReadCalls = (reply: string, start: number, tools: readonly ToolSpec[]) => Reading;

/** A way to write calls without their markers. It counts at the start of a reply and straight after a call. */
export interface BareSyntax {
  /** How such a call starts, white space aside. */
  starts(tools: readonly ToolSpec[]): string[];
  read: ReadCalls;
}

/** How one format spells calls. */
export interface CallSyntax {
  /** Texts that start a call. The first is the regular one. */
  openers: readonly [string, ...string[]];
  /** Texts that end one. Strays are dropped from the answer. */
  closers: readonly string[];
  /** Control tokens that stand inside a call. */
  innerMarkers?: readonly string[];
  /** Set if the regular opener also occurs in ordinary text. The grammar then binds only a reply that starts with it. */
  ambiguous?: boolean;
  bare?: BareSyntax;
  /** Reads from the opener at `start`. */
  read: ReadCalls;
}
