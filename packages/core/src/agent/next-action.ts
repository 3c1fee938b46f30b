import type { WrittenCall } from "../model/take-turn.ts";
import { entryFor, type StackEntry, type TurnEntry, turnsOf } from "./stack.ts";

export type Question = Extract<StackEntry, { kind: "question" }>;

export type Action =
  | { kind: "turn"; answerOnly: boolean; last: boolean }
  | { kind: "call"; call: WrittenCall }
  | { kind: "wait"; question: Question }
  | { kind: "done"; turn: TurnEntry };

/** What a run does next. It depends on the stack alone, so a run can go on from any point. */
export function nextAction(entries: readonly StackEntry[], maxSteps: number): Action {
  const turns = turnsOf(entries);
  const turn = turns.at(-1);
  if (turn?.calls.length === 0) return { kind: "done", turn };

  const results = (turn?.calls ?? []).map((call) => ({ call, result: entryFor(entries, "result", call.id) }));
  const open = results.find(({ result }) => !result)?.call;
  if (open) {
    const question = entryFor(entries, "question", open.id);
    return question && !entryFor(entries, "answer", open.id)
      ? { kind: "wait", question }
      : { kind: "call", call: open };
  }
  const last = turns.length + 1 >= maxSteps;
  // A model that does nothing but repeat itself has what it needs.
  const circling = results.length > 0 && results.every(({ result }) => result?.failure === "repeated");
  return { kind: "turn", answerOnly: last || circling, last };
}
