import type { Journal } from "../agent/journal.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ToolContext } from "../tools/tool.ts";
import type { Clock } from "./deadline.ts";

/** What a ToolContext has from the run's owner, and not from the Gate. */
export type Surroundings = Omit<ToolContext, "useTool" | "signal" | "callId" | "stack">;

/** Where a call is made: a run, or a tool inside one. */
export interface CallSite {
  /** The name that rate limits are kept under. */
  agent: string;
  /** The tools that the run may use. */
  tools: readonly Tool[];
  /** Whether a tool that it may not use exists. */
  isWithheld(name: string): boolean;
  journal: Journal;
  signal: AbortSignal;
  /** The timeouts of the calls around this one. */
  clock?: Clock;
  /** Without it, a call that needs approval waits. */
  approve?(call: { tool: string; args: unknown }): boolean | Promise<boolean>;
  surroundings(signal: AbortSignal, clock: Clock): Surroundings;
}
