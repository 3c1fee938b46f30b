import type { Message } from "../model/message.ts";
import type { Turn } from "../model/take-turn.ts";
import type { Store } from "../store/store.ts";

/** Why a call has no result from its tool. */
export type CallFailure =
  | "invalid_call"
  | "not_permitted"
  | "repeated"
  | "rate_limited"
  | "denied"
  | "timed_out"
  | "tool_failed"
  | "outcome_unknown"
  | "replay_mismatch";

/** How a call ended. */
export interface ResultEntry {
  kind: "result";
  callId: string;
  content: string;
  failure?: CallFailure;
  retryAfterMs?: number;
  time: number;
  /** The tool's value, if code or a next tool takes it. */
  value?: unknown;
  /** The tool that runs next, as the call `callId/next`. */
  next?: string;
}

/** One fact about a run, in plain JSON. */
export type StackEntry =
  | { kind: "input"; messages: Message[]; agent?: string; time?: number }
  | { kind: "resumed"; time: number }
  | { kind: "ended"; status: "done" | "failed"; time: number }
  /** The model sees at most this many characters of each of these calls' results from now on, and none of the `hidden` oldest messages. */
  | { kind: "fit"; limits: Record<string, number>; hidden?: number }
  /** Of many tools, the model is shown these. */
  | { kind: "shown"; tools: string[] }
  /** `last` marks the turn that used up the steps. */
  | ({ kind: "turn"; last: boolean } & Turn)
  | { kind: "question"; callId: string; tool: string; args: unknown }
  | { kind: "answer"; callId: string; approved: boolean }
  /** A call that a tool or a handler made. Its id is the parent's, a slash and its number there. */
  | { kind: "use"; callId: string; parent: string; name: string; args: unknown }
  /** What `ctx.generate` gave, numbered as calls are. */
  | { kind: "generated"; callId: string; text: string }
  | { kind: "started"; callId: string; time: number }
  /** One of the call's own calls is waiting, so it will start again. */
  | { kind: "suspended"; callId: string }
  | ResultEntry;

/** The parent of the calls that an agent's handler makes. */
export const handlerId = "handler";

export type TurnEntry = Extract<StackEntry, { kind: "turn" }>;

/** A run's append-only list of entries. An entry counts once the store has it. */
export class Stack {
  readonly #store: Store;
  readonly id: string;
  readonly #entries: StackEntry[] = [];

  constructor(store: Store, id: string) {
    this.#store = store;
    this.id = id;
  }

  get entries(): readonly StackEntry[] {
    return this.#entries;
  }

  async append(entry: StackEntry): Promise<void> {
    await this.#store.append(this.id, this.#entries.length, entry);
    this.#entries.push(entry);
  }
}

/** The entry of one kind that belongs to a call. */
export function entryFor<Kind extends "question" | "answer" | "use" | "generated" | "started" | "result">(
  entries: readonly StackEntry[],
  kind: Kind,
  callId: string,
): Extract<StackEntry, { kind: Kind }> | undefined {
  return entries.findLast(
    (entry): entry is Extract<StackEntry, { kind: Kind }> =>
      entry.kind === kind && "callId" in entry && entry.callId === callId,
  );
}

/** The result that a call's caller gets: that of its last `nextTool`. */
export function finalResult(entries: readonly StackEntry[], callId: string): ResultEntry | undefined {
  const result = entryFor(entries, "result", callId);
  return result?.next === undefined ? result : finalResult(entries, `${callId}/next`);
}

export function turnsOf(entries: readonly StackEntry[]): TurnEntry[] {
  return entries.filter((entry) => entry.kind === "turn");
}
