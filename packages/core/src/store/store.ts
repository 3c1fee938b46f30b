import type { StackEntry } from "../run-log/entries.ts";
import type { RunSummary } from "./run-summary.ts";

/** A text that a store keeps across runs, such as one that the `save_insight` tool saved. */
export interface Artifact {
  /** An id that is unique in its store, and short enough for a model to copy. */
  id: string;
  /** The saved text. */
  content: string;
  /** The name of the agent that saved it, if it was saved in a run. */
  agent?: string;
  /** The id of the run that saved it, if any. */
  runId?: string;
  /** When it was saved, in milliseconds since the Unix epoch. */
  time: number;
}

/**
 * The storage for runs, shared state and artifacts. Implement it to use your own database. Values are copied
 * as JSON on the way in and out.
 */
export interface Store {
  /**
   * Appends an entry to a run that has exactly `expectedLength` entries. Otherwise it rejects with
   * `stack_conflict`, so that two writers cannot both continue a run. Once it resolves, the entry must
   * survive a crash.
   */
  append(runId: string, expectedLength: number, entry: StackEntry): Promise<void>;
  /** Returns a run's entries, or an empty list for an unknown run. */
  load(runId: string): Promise<StackEntry[]>;
  /** Lists the runs, oldest first. `limit` keeps only the newest. */
  listRuns(filter?: { status?: RunSummary["status"]; limit?: number }): Promise<RunSummary[]>;
  /** Deletes a run, and returns whether it existed. Shared state and artifacts are kept. */
  deleteRun(runId: string): Promise<boolean>;
  /**
   * Locks a run and returns the function that releases the lock, or undefined if the run is already locked.
   * The lock is also released when its process or tab ends.
   */
  hold(runId: string): Promise<(() => Promise<void>) | undefined>;
  /** Tells whether any process or tab has locked the run. */
  isHeld(runId: string): Promise<boolean>;

  /** Returns a value of the shared state, or undefined if the key has none. */
  getState(namespace: string, key: string): Promise<unknown>;
  /**
   * Atomically replaces a value of the shared state with the result of `change`. Undefined stands for no
   * value.
   */
  updateState(namespace: string, key: string, change: (value: unknown) => unknown): Promise<void>;
  /** Lists the keys of a namespace, in any order. */
  stateKeys(namespace: string): Promise<string[]>;

  /** Saves an artifact, makes it searchable, and returns it with its id and time. */
  saveArtifact(artifact: Omit<Artifact, "id" | "time">): Promise<Artifact>;
  /** Returns the artifact with this id, or undefined if there is none. */
  getArtifact(id: string): Promise<Artifact | undefined>;
  /** Lists the artifacts, oldest first. `limit` keeps only the newest. */
  listArtifacts(filter?: { limit?: number }): Promise<Artifact[]>;
  /**
   * Finds the artifacts that share words with the query. The best match comes first, and the newest wins a
   * tie. `limit` defaults to 5.
   */
  searchArtifacts(query: string, filter?: { limit?: number }): Promise<Artifact[]>;
  /** Deletes an artifact, and returns whether it existed. */
  deleteArtifact(id: string): Promise<boolean>;

  /** Closes any open files or connections. A later call opens them again. */
  close(): Promise<void>;
}
