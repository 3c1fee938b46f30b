import { type ErrorCode, GerbilError } from "../errors.ts";
import { hideSecrets } from "../hide-secrets.ts";
import type { Handover } from "../model/decision.ts";
import type { WithheldCall } from "../model/message.ts";
import type { Usage } from "../model/model.ts";
import { type AgentAction, actionsOf } from "../run-log/actions.ts";
import type { InputEntry, StackEntry } from "../run-log/entries.ts";
import { openQuestion, type Question } from "../run-log/questions.ts";
import { type AgentStep, stepsOf } from "../run-log/steps.ts";
import { handoverOf, usageOf, withheldOf } from "../run-log/views.ts";
import type { RunSummary } from "../store/run-summary.ts";

/**
 * The status of a saved run. A `done` run has its output, a `waiting` run has a question, and a `failed` run
 * was ended by an error or an abort. A `running` run is in progress in some process or tab, and an
 * `interrupted` run's process or tab has died. Waiting, failed and interrupted runs can be resumed.
 */
export type RunStatus = "done" | "waiting" | "failed" | "running" | "interrupted";

/** The state of an agent's run, as a Kernel reports it. */
export interface AgentRun<Status extends RunStatus = "done" | "waiting" | "failed"> extends Handover {
  /** The id to pass to `resume`, `getRun` and `deleteRun`. */
  id: string;
  /** The name of the agent. */
  agent: string;
  /** How far the run has got. */
  status: Status;
  /** When the run began, in milliseconds since the Unix epoch. */
  time: number;
  /**
   * The run's input: the value for a handler, or the prompt as text or messages without the system prompt.
   */
  input?: unknown;
  /**
   * The model's answer, the result of `finish`, or the handler's return value. It is undefined until the run
   * is done.
   */
  output: unknown;
  /** The tool calls, their results and the answer, in order. */
  steps: AgentStep[];
  /** What became of each call that may change something. A call that waits or runs is not listed yet. */
  actions: AgentAction[];
  /** The calls that were withheld, if there are any. */
  withheld?: WithheldCall[];
  /** The token counts of the agent's own turns, plus those of the agents and branches that it ran. */
  usage: Usage;
  /** The error message of a failed run. */
  error?: string;
  /** The error code of a failed run, if its error has one. */
  code?: ErrorCode;
  /** The question that a waiting run needs an answer to. */
  question?: Question;
  /** The `metadata` option that the run was started with. */
  metadata?: unknown;
}

/** A run as its stack shows it. What a caller does with it cannot change the stack. */
export function runOf(id: string, entries: readonly StackEntry[], held = false): AgentRun<RunStatus> {
  const first = entries[0] as InputEntry;
  const { agent = "default", time = 0, metadata } = first;
  const input = inputOf(first);
  const run = { id, agent, time, input, output: undefined, steps: stepsOf(entries), usage: usageOf(entries) };
  const withheld = withheldOf(entries);
  const ending = statusFields(entries, held);
  return structuredClone({
    ...run,
    actions: actionsOf(entries, ending.status !== "waiting" && ending.status !== "running"),
    ...(withheld.length > 0 && { withheld }),
    ...handoverOf(entries),
    ...(metadata !== undefined && { metadata }),
    ...ending,
  });
}

/** How a run is listed whose stack is damaged. Any other error is thrown on. */
export function unreadableRun({ id, agent, time }: RunSummary, error: unknown): AgentRun {
  if (!GerbilError.is(error, "store_damaged")) throw error;
  const nothing = { output: undefined, steps: [], actions: [], usage: usageOf([]) };
  return { id, agent, time, ...nothing, status: "failed", error: error.message, code: error.code };
}

function inputOf({ messages, value }: InputEntry): unknown {
  if (messages.length === 0) return value;
  const said = messages.filter(({ role }) => role !== "system");
  return said.length === 1 && said[0]?.role === "user" ? said[0].content : said;
}

function statusFields(
  entries: readonly StackEntry[],
  held: boolean,
): Pick<AgentRun<RunStatus>, "status"> & Partial<AgentRun<RunStatus>> {
  const last = entries.at(-1);
  if (last?.kind === "ended") {
    const { kind: _kind, time: _time, ...ending } = last;
    // Earlier releases saved errors with their secrets.
    return { ...ending, ...(ending.error && { error: hideSecrets(ending.error) }) };
  }
  const question = openQuestion(entries);
  return { status: held ? "running" : question ? "waiting" : "interrupted", ...(question && { question }) };
}
