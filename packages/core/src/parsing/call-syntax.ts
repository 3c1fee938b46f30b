import type { OutputEvent, ToolSpec } from "../model/model.ts";

/** What was read from some place of a reply, and the index after it. */
export interface Reading {
  events: OutputEvent[];
  end: number;
}

/** How one format spells calls. */
export interface CallSyntax {
  /** Texts that start a call. The first is the regular one. */
  openers: readonly [string, ...string[]];
  /** Texts that end one. Strays are dropped from the answer. */
  closers: readonly string[];
  /** Reads from the opener at `start`. It must move forward. */
  read(reply: string, start: number, tools: readonly ToolSpec[]): Reading;
}
