import type { InputEntry, StackEntry } from "../agent/entries.ts";
import type { Fit } from "../agent/fit.ts";
import { fitOf, shownOf } from "../agent/views.ts";
import { toMessages, withOneSystem } from "../engine/prompt.ts";
import type { Course } from "../engine/runner.ts";
import type { Message } from "../model/message.ts";
import { addedMessages, restoreHistory } from "./history.ts";

/** What carries over from one run of a conversation to the next. */
export class Thread {
  readonly history: Message[];
  /** What the model sees of the history and of the tools. */
  #view: { fit?: Fit; shown?: string[] } = {};

  constructor(history: unknown) {
    this.history = restoreHistory(history);
  }

  /** The first entries of the run that answers a message. */
  opening(prompt: string, system: string | undefined): [InputEntry, ...StackEntry[]] {
    const messages = withOneSystem([...this.history, ...toMessages(prompt, undefined)], system);
    const { fit } = this.#view;
    return [{ kind: "input", messages }, ...(fit ? [{ kind: "fit", ...fit } as const] : [])];
  }

  get course(): Course {
    return { forgets: true, shownBefore: this.#view.shown };
  }

  /** Adds a run's exchange. `text` is the answer of one that was cut short. */
  record(entries: readonly StackEntry[], text: string): void {
    this.history.push(...(entries[0] as InputEntry).messages.slice(-1), ...addedMessages(entries, text));
    this.#view = { fit: fitOf(entries), shown: shownOf(entries) };
  }
}
