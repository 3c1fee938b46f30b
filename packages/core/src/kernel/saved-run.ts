import type { RunSettings } from "../engine/run-options.ts";
import { GerbilError, messageOf } from "../errors.ts";
import { hideSecrets } from "../hide-secrets.ts";
import type { StackEntry } from "../run-log/entries.ts";
import { jsonCopy } from "../run-log/json-copy.ts";
import { lateAnswer, openQuestion, type Question } from "../run-log/questions.ts";
import { Stack } from "../run-log/stack.ts";
import { loadRun } from "../store/load-run.ts";
import type { Store } from "../store/store.ts";
import { type AgentRun, runOf } from "./agent-run.ts";

/** The answer that a waiting run is resumed with. */
export interface Reply {
  /**
   * The answer to the run's question: a boolean for an approval, and text or any JSON value for an input.
   * Leave it out to resume an interrupted or failed run.
   */
  answer?: unknown;
  /** The id of the question that was shown. If the run now has a different question, `resume` rejects. */
  questionId?: string;
}

/** Gives `work` a run's stack, which nobody else can hold meanwhile. */
export function holdRun<T>(store: Store, id: string, work: (stack: Stack) => Promise<T>): Promise<T> {
  return whileHeld(store, id, async () =>
    work(new Stack(id, await loadRun(store, id), (entry, position) => store.append(id, position, entry))),
  );
}

/** Holds a run without reading it. */
export async function whileHeld<T>(store: Store, id: string, work: () => Promise<T>): Promise<T> {
  const release = await store.hold(id);
  if (!release)
    throw new GerbilError("run_busy", `Run ${id} is running elsewhere. Try again when it has stopped.`);
  try {
    return await work();
  } finally {
    await release();
  }
}

function runNotFound(id: string): GerbilError {
  return new GerbilError("run_not_found", `There is no run ${JSON.stringify(id)} in this store.`);
}

/** Works on a run until it ends or waits, and records its end. A run whose store fails is reported as failed, and stays open there. */
export async function advance(
  stack: Stack,
  work: () => Promise<{ value: unknown } | "waiting">,
): Promise<AgentRun> {
  const run = (): AgentRun => runOf(stack.runId, stack.entries) as AgentRun;
  try {
    const ended = await work();
    if (ended === "waiting") return run();
    await stack.append({ kind: "ended", status: "done", time: Date.now(), output: jsonCopy(ended.value) });
    return { ...run(), output: ended.value };
  } catch (cause) {
    const failure = {
      status: "failed",
      error: hideSecrets(messageOf(cause)),
      ...(GerbilError.is(cause) && { code: cause.code }),
    } as const;
    await stack.append({ kind: "ended", time: Date.now(), ...failure }).catch(() => {});
    return { ...run(), ...failure };
  }
}

/** The entry that answers a run's question, if one is due. Throws unless the run can be resumed with this reply. */
export function answerEntry(
  { runId, entries }: Stack,
  { answer, questionId }: Reply,
): StackEntry | undefined {
  if (entries.length === 0) throw runNotFound(runId);
  const { status, question: first } = runOf(runId, entries);
  if (status === "done" || (!first && answer !== undefined))
    throw new GerbilError("not_waiting", `Run ${runId} is ${status}, and not waiting for an answer.`);
  if (!first) return undefined;
  const question = openQuestion(entries, questionId);
  if (!question)
    throw new GerbilError(
      "not_waiting",
      `Run ${runId} is waiting for the question ${first.id}, not for ${questionId}.`,
    );
  return lateAnswer(question.id, checkAnswer(question, answer));
}

export function checkAnswer({ kind, prompt }: Question, answer: unknown): unknown {
  if (kind === "approval" && typeof answer !== "boolean")
    throw new GerbilError(
      "invalid_option",
      `The answer to an approval is true or false, not ${JSON.stringify(answer)}.`,
    );
  if (answer === undefined) throw new GerbilError("invalid_option", `The run needs an answer to: ${prompt}`);
  return jsonCopy(answer);
}

/** The options that hold for the whole run, and so are saved with it. Listeners, signals and engines are not. */
export function settingsToSave({
  signal: _signal,
  system: _system,
  trace: _trace,
  fallback: _fallback,
  ...options
}: RunSettings): object {
  const held = Object.entries(options).filter(([, value]) =>
    typeof value === "number" ? Number.isFinite(value) : value !== null,
  );
  return jsonCopy(Object.fromEntries(held)) as object;
}

export function savedSettings(entries: readonly StackEntry[]): RunSettings {
  return Object.assign({}, ...entries.flatMap((entry) => ("settings" in entry ? [entry.settings] : [])));
}
