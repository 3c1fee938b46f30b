import type { Call } from "../model/message.ts";
import { handlerId, type StackEntry } from "./entries.ts";
import { entryFor, nestedOf, turnsOf, usesOf } from "./lookup.ts";

/** What became of a call that may change something. It comes from the run's log, never from the model's words. */
export interface AgentAction {
  /** The name of the tool. */
  name: string;
  /** The arguments of the call. */
  args: unknown;
  /**
   * `done` means that the tool returned, and `failed` that it threw, or that the call was invalid or stopped.
   * A `denied` call was not approved or not permitted, and a `withheld` one was held back by the checks.
   */
  outcome: "done" | "failed" | "denied" | "withheld";
  /** Marks a failed call that timed out or was interrupted while it ran, and so may have taken effect. */
  uncertain?: true;
}

type Entries = readonly StackEntry[];

function endOf(
  entries: Entries,
  id: string,
  isOver: boolean,
): Pick<AgentAction, "outcome" | "uncertain"> | undefined {
  const result = entryFor(entries, "result", id);
  if (!result && !isOver) return undefined;
  if (result && !result.failure) return { outcome: "done" };
  const started = entryFor(entries, "started", id) !== undefined;
  if (!started && (result?.failure === "denied" || result?.failure === "not_permitted"))
    return { outcome: "denied" };
  const uncertain = result ? result.failure === "outcome_unknown" || result.failure === "timed_out" : started;
  return { outcome: "failed", ...(uncertain && { uncertain }) };
}

function* ofCall(
  entries: Entries,
  { id, name, args, reads }: Call & { id: string; reads?: boolean },
  isOver: boolean,
): Generator<AgentAction> {
  const end = endOf(entries, id, isOver);
  if (end && !reads) yield { name, args, ...end };
  yield* ofUses(entries, id, isOver);
  yield* ofStack(nestedOf(entries).get(id) ?? [], end !== undefined);
}

function* ofUses(entries: Entries, parent: string, isOver: boolean): Generator<AgentAction> {
  for (const use of usesOf(entries, parent)) yield* ofCall(entries, { ...use, id: use.callId }, isOver);
}

function* ofStack(entries: Entries, isOver: boolean): Generator<AgentAction> {
  yield* ofUses(entries, handlerId, isOver);
  for (const { calls, withheld = [], reads = [] } of turnsOf(entries)) {
    for (const { name, args } of withheld)
      if (!reads.includes(name)) yield { name, args, outcome: "withheld" };
    for (const call of calls) yield* ofCall(entries, { ...call, reads: reads.includes(call.name) }, isOver);
  }
}

/** Includes the calls of tools and of nested stacks. A call without a result counts only once the run `isOver`. */
export function actionsOf(entries: Entries, isOver: boolean): AgentAction[] {
  return structuredClone([...ofStack(entries, isOver)]);
}
