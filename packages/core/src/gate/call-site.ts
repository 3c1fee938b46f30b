import type { Journal } from "../agent/journal.ts";
import type { LoopOptions } from "../agent/loop.ts";
import type { Runner, RunSettings } from "../engine/runner.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ToolContext } from "../tools/tool.ts";
import type { Clock } from "./deadline.ts";

/** What a ToolContext has from the run's owner, and not from the Gate. */
export type Surroundings = Omit<
  ToolContext,
  "useTool" | "askHuman" | "runId" | "signal" | "callId" | "stack"
>;

/** Where a call is made: a run, or a tool inside one. Without `approve` or `ask`, a question waits. */
export interface CallSite extends Pick<LoopOptions, "approve" | "ask"> {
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
  /** What the run was started with, for the agents and branches that it starts. */
  origin: { runner: Runner; options: RunSettings };
  surroundings(signal: AbortSignal, clock: Clock): Surroundings;
}
