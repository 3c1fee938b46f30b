import { type AgentRun, MemoryStore, type StackEntry, type Store } from "@gerbil/core";
import {
  advance,
  answerEntry,
  holdRun,
  loadRun,
  newId,
  type Reply,
  runOf,
  type Stack,
} from "@gerbil/core/internal";

/** Under this namespace, a store maps each hook's id to its newest run. */
const namespace = "gerbil.hooks";

/** What a run that was stopped is saved with. */
export const stoppedError = "The run was stopped.";

/** A run's state once it has ended or stopped to wait. */
export interface RunState {
  run: AgentRun;
  entries: readonly StackEntry[];
  /** What it failed with. */
  error?: unknown;
}

/** The newest run of one hook. It holds the whole conversation, so each run replaces the one before. */
export class SavedRuns {
  readonly #store: Store;
  readonly #id: string;

  /** Without an id nothing could find a run again, so it stays in memory. */
  constructor(id: string | undefined, store: Store | undefined) {
    this.#store = (id !== undefined && store) || new MemoryStore();
    this.#id = String(id);
  }

  async newest(): Promise<{ runId: string; entries: StackEntry[] } | undefined> {
    const runId = (await this.#store.getState(namespace, this.#id)) as string | undefined;
    const entries = runId === undefined ? [] : await loadRun(this.#store, runId);
    return runId && entries.length > 0 ? { runId, entries } : undefined;
  }

  /** Saves a run's first entries, and gives its id. */
  async begin(opening: readonly StackEntry[]): Promise<string> {
    const runId = newId("run");
    for (const [position, entry] of opening.entries()) await this.#store.append(runId, position, entry);
    await this.#pointAt(runId);
    return runId;
  }

  /** Works on a run until it ends or waits. `work` appends the answer, if it is given one. */
  proceed(
    runId: string,
    reply: Reply,
    work: (stack: Stack, answer: StackEntry | undefined) => Promise<{ value: unknown } | "waiting">,
  ): Promise<RunState> {
    return holdRun(this.#store, runId, async (stack) => {
      // Another tab may have answered the question, and then this one shows the result.
      const found = stack.entries.length > 0 && reply.questionId ? runOf(runId, stack.entries) : undefined;
      if (found && found.question?.id !== reply.questionId) {
        const status = found.status === "done" || found.status === "waiting" ? found.status : "failed";
        const error = new Error(found.error ?? "The run was interrupted in another tab.");
        return { run: { ...found, status }, entries: stack.entries, error };
      }
      const answer = answerEntry(stack, reply);
      const { length } = stack.entries;
      let error: unknown;
      const run = await advance(stack, () =>
        work(stack, answer).catch((thrown: unknown) => {
          error = thrown;
          throw thrown;
        }),
      );
      // An answer that could not be saved leaves its question open.
      if (answer && stack.entries.length === length) throw error;
      return { run, entries: stack.entries, error: error ?? (run.error && new Error(run.error)) };
    });
  }

  /** Ends a waiting run, so that its question does not come back. Another tab may have been first. */
  async abandon(runId: string, length: number): Promise<void> {
    const entry = {
      kind: "ended",
      status: "failed",
      error: stoppedError,
      time: Date.now(),
    } as const;
    await this.#store.append(runId, length, entry).catch(() => {});
  }

  clear(): Promise<void> {
    return this.#pointAt(undefined);
  }

  async #pointAt(runId: string | undefined): Promise<void> {
    let before: unknown;
    await this.#store.updateState(namespace, this.#id, (value) => {
      before = value;
      return runId;
    });
    if (typeof before === "string") await this.#store.deleteRun(before);
  }
}
