import type { WrittenCall } from "../model/take-turn.ts";
import { entryFor, finalResult, type StackEntry, type TurnEntry, turnsOf } from "./stack.ts";

export type Question = Extract<StackEntry, { kind: "question" }>;

export type Action =
  | { kind: "turn"; answerOnly: boolean; last: boolean }
  /** The last turn's calls that have no result yet, in order. */
  | { kind: "calls"; calls: WrittenCall[] }
  | { kind: "done"; turn: TurnEntry };

/** What a run does next. It depends on the stack alone, so a run can go on from any point. */
export function nextAction(entries: readonly StackEntry[], maxSteps: number): Action {
  const turns = turnsOf(entries);
  const turn = turns.at(-1);
  if (turn?.calls.length === 0) return { kind: "done", turn };

  const calls = turn?.calls ?? [];
  const open = calls.filter(({ id }) => !finalResult(entries, id));
  if (open.length > 0) return { kind: "calls", calls: open };
  const last = turns.length + 1 >= maxSteps;
  // A model that does nothing but repeat itself has what it needs.
  const circling =
    calls.length > 0 && calls.every(({ id }) => finalResult(entries, id)?.failure === "repeated");
  return { kind: "turn", answerOnly: last || circling, last };
}

/** The first question that a run still waits for. */
export function openQuestion(entries: readonly StackEntry[]): Question | undefined {
  const isOver = (callId: string): boolean =>
    callId.split("/").some((_, index, parts) => finalResult(entries, parts.slice(0, index + 1).join("/")));
  return entries.find(
    (entry): entry is Question =>
      entry.kind === "question" && !entryFor(entries, "answer", entry.callId) && !isOver(entry.callId),
  );
}
