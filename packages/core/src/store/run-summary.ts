import { GerbilError } from "../errors.ts";
import type { StackEntry } from "../run-log/entries.ts";

/** A run as `Store.listRuns` lists it, without its entries. */
export interface RunSummary {
  /** The id of the run. */
  id: string;
  /** The name of its agent. */
  agent: string;
  /** An `open` run is running, waiting or interrupted. */
  status: "open" | "done" | "failed";
  /** When the run began, in milliseconds since the Unix epoch. */
  time: number;
}

/** A run's summary with one more entry. It is the same object if nothing has changed. */
export function summaryAfter(id: string, before: RunSummary | undefined, entry: StackEntry): RunSummary {
  if (!before) {
    const { agent = "default", time = Date.now() } = entry.kind === "input" ? entry : {};
    return { id, agent, status: "open", time };
  }
  const status = entry.kind === "ended" ? entry.status : "open";
  return status === before.status ? before : { ...before, status };
}

export function stackConflict(runId: string): GerbilError {
  return new GerbilError("stack_conflict", `Run ${runId} was continued or deleted elsewhere. Load it again.`);
}

export function damagedRun(runId: string, sign: string, cause?: unknown): GerbilError {
  return new GerbilError(
    "store_damaged",
    `Run ${runId} is damaged: ${sign}. Delete that run, or restore the store from a backup.`,
    { cause },
  );
}
