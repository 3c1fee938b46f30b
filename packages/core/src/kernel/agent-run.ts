import type { InputEntry, StackEntry } from "../agent/entries.ts";
import { openQuestion, type Question } from "../agent/questions.ts";
import { type AgentStep, stepsOf } from "../agent/steps.ts";
import { usageOf } from "../agent/views.ts";
import type { ErrorCode } from "../errors.ts";
import type { Usage } from "../model/model.ts";

/** A run that is `running` is held by some process or tab. One that is `interrupted` lost it, and can be resumed. */
export type RunStatus = "done" | "waiting" | "failed" | "running" | "interrupted";

/** Where a run of an agent stands. */
export interface AgentRun<Status extends RunStatus = "done" | "waiting" | "failed"> {
  id: string;
  agent: string;
  status: Status;
  /** When it began, in milliseconds since 1970. */
  time: number;
  /** The model's answer, the result of `finish`, or the handler's value. Undefined until the run is done. */
  output: unknown;
  steps: AgentStep[];
  /** Of its own turns, and those of the agents and branches that it ran. */
  usage: Usage;
  /** Why it failed, and the error's code if it has one. */
  error?: string;
  code?: ErrorCode;
  /** What it waits for. */
  question?: Question;
  metadata?: unknown;
}

/** A run as its stack shows it. What a caller does with it cannot change the stack. */
export function runOf(id: string, entries: readonly StackEntry[], held = false): AgentRun<RunStatus> {
  const { agent = "default", time = 0, metadata } = entries[0] as InputEntry;
  const run = { id, agent, time, output: undefined, steps: stepsOf(entries), usage: usageOf(entries) };
  return structuredClone({ ...run, ...(metadata !== undefined && { metadata }), ...standing(entries, held) });
}

function standing(
  entries: readonly StackEntry[],
  held: boolean,
): Pick<AgentRun<RunStatus>, "status"> & Partial<AgentRun<RunStatus>> {
  const last = entries.at(-1);
  if (last?.kind === "ended") {
    const { kind: _kind, time: _time, ...ending } = last;
    return ending;
  }
  const question = openQuestion(entries);
  return { status: held ? "running" : question ? "waiting" : "interrupted", ...(question && { question }) };
}
