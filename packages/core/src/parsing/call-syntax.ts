import type { OutputEvent, ToolSpec } from "../model/model.ts";

/** The result of parsing a part of a reply. */
export interface Reading {
  /** The calls and text that were found. */
  events: OutputEvent[];
  /** The index after the part that was parsed. */
  end: number;
}

/**
 * Parses the calls at the index `start` of a reply. It may also report them as malformed, or as ordinary
 * text.
 */
export type ReadCalls = (reply: string, start: number, tools: readonly ToolSpec[]) => Reading;

/**
 * A syntax for calls without their markers. It is recognised at the start of a reply and directly after a
 * call.
 */
export interface BareSyntax {
  /** Returns the texts that such a call can begin with, ignoring white space. */
  starts(tools: readonly ToolSpec[]): string[];
  /** Parses such a call. */
  read: ReadCalls;
}

/** How a format marks and parses tool calls. */
export interface CallSyntax {
  /** The texts that begin a call. The first is the regular one. */
  openers: readonly [string, ...string[]];
  /** The texts that end a call. Stray ones are removed from the answer. */
  closers: readonly string[];
  /** The control tokens that appear inside a call. */
  innerMarkers?: readonly string[];
  /**
   * Set this if the regular opener also occurs in ordinary text. The grammar then applies only to a reply
   * that begins with it.
   */
  ambiguous?: boolean;
  /** The syntax of calls that the model writes without markers, if it does. */
  bare?: BareSyntax;
  /** Parses the calls, beginning with the opener at `start`. */
  read: ReadCalls;
}
