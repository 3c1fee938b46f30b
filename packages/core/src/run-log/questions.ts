import { visibleJson } from "../visible-json.ts";
import { type Asked, type EntryOf, nestingMark, type StackEntry } from "./entries.ts";
import { entryFor, finalResult, nestedOf, positionOf, questionEntriesOf } from "./lookup.ts";

/** A question for a person: a request to approve a call, or a request for input. */
export interface Question {
  /** Identifies the question. Pass it to `kernel.resume` as `questionId`. */
  id: string;
  /** An `approval` is answered with a boolean, and an `input` with text or any JSON value. */
  kind: "approval" | "input";
  /** The text to show. */
  prompt: string;
  /** For an input, the suggested answers. */
  options?: string[];
  /** For an approval, the name of the tool. */
  tool?: string;
  /** For an approval, the arguments of the call. */
  args?: unknown;
}

type Entries = readonly StackEntry[];

export function questionOf(id: string, asked: Asked): Question {
  const copy = structuredClone(asked);
  return "tool" in copy
    ? { id, kind: "approval", prompt: `Run ${copy.tool} ${visibleJson(copy.args)}?`, ...copy }
    : { id, kind: "input", ...copy };
}

/** The questions without an answer, of calls that have not ended, those of nested stacks too. */
function* openQuestions(entries: Entries): Generator<Question> {
  const isOver = (callId: string): boolean =>
    callId.split("/").some((_, index, parts) => {
      const id = parts.slice(0, index + 1).join("/");
      return finalResult(entries, id);
    });
  for (const { callId, asked } of questionEntriesOf(entries))
    if (!entryFor(entries, "answer", callId) && !isOver(callId)) yield questionOf(callId, asked);
  for (const [callId, nested] of nestedOf(entries))
    for (const question of isOver(callId) ? [] : openQuestions(nested))
      yield { ...question, id: callId + nestingMark + question.id };
}

/** The question that a run waits for: the first open one, or the open one with this id. */
export function openQuestion(entries: Entries, id?: string): Question | undefined {
  for (const question of openQuestions(entries)) if (id === undefined || question.id === id) return question;
  return undefined;
}

/** The entry that answers a question on resuming, nested as deep as the question is. */
export function lateAnswer(questionId: string, answer: unknown): StackEntry {
  const [callId = "", ...rest] = questionId.split(nestingMark);
  return rest.length > 0
    ? { kind: "nested", callId, entry: lateAnswer(rest.join(nestingMark), answer) }
    : { kind: "answer", callId, answer, late: true };
}

/** Whether a call that never ended was waiting for a person when its process went, as if it had been suspended. */
export function wasAsking(entries: Entries, callId: string): boolean {
  const unanswered = new Set<string>();
  const note = (entry: StackEntry, prefix: string): void => {
    if (entry.kind === "nested") note(entry.entry, prefix + entry.callId + nestingMark);
    else if (entry.kind === "question") unanswered.add(prefix + entry.callId);
    else if (entry.kind === "answer" && !entry.late) unanswered.delete(prefix + entry.callId);
  };
  for (const entry of entries.slice(positionOf(entries, "started", callId))) note(entry, "");
  return [...unanswered].some((id) => id.startsWith(`${callId}/`));
}

/** Whether the stack has something else under this id, whose answer or result must not stand for it. */
export function differs(entries: Entries, callId: string, asked: Asked): boolean {
  const earlier: EntryOf<"question"> | undefined = entryFor(entries, "question", callId);
  return earlier !== undefined && JSON.stringify(earlier.asked) !== JSON.stringify(asked);
}
