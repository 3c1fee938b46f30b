import type { Message } from "../../model/message.ts";
import { leadingSystemCount, withSystemPrompt } from "../../model/system-messages.ts";
import type { InputEntry, StackEntry } from "../../run-log/entries.ts";
import type { Truncation } from "../../run-log/truncation.ts";
import { shownOf, truncationOf } from "../../run-log/views.ts";
import { checkSystem, toMessages } from "../prompt.ts";
import type { RunContext } from "../run.ts";
import { addedMessages, restoreHistory } from "./history.ts";

/** What carries over from one run of a conversation to the next. */
export class Thread {
  readonly history: Message[];
  /** What the model sees of the history and of the tools. */
  #view: { truncation?: Truncation; shown?: string[] } = {};

  readonly #systemMessages: Message[];
  /** The other messages that a run starts with. */
  #carried: Message[];
  readonly #dropsHidden: boolean;

  /** With `dropsHidden`, runs start without the exchanges that the model no longer sees, and cost nothing for them. */
  constructor(history: unknown, { dropsHidden = false }: { dropsHidden?: boolean } = {}) {
    this.history = restoreHistory(history);
    const leading = leadingSystemCount(this.history);
    this.#systemMessages = this.history.slice(0, leading);
    this.#carried = this.history.slice(leading);
    this.#dropsHidden = dropsHidden;
  }

  /** The first entries of the run that answers a message. */
  firstEntries(prompt: string, system: string | undefined): [InputEntry, ...StackEntry[]] {
    const messages = withSystemPrompt(this.#systemMessages, checkSystem(system)).concat(
      this.#carried,
      toMessages(prompt, undefined),
    );
    const { truncation } = this.#view;
    return [{ kind: "input", messages }, ...(truncation ? [{ kind: "fit", ...truncation } as const] : [])];
  }

  get runContext(): RunContext {
    return { truncatesHistory: true, shownBefore: this.#view.shown };
  }

  /** Adds a run's exchange. `text` is the answer of one that was cut short. */
  record(entries: readonly StackEntry[], text: string): void {
    const exchange = [...(entries[0] as InputEntry).messages.slice(-1), ...addedMessages(entries, text)];
    for (const message of exchange) {
      this.history.push(message);
      this.#carried.push(message);
    }
    const truncation = truncationOf(entries);
    this.#view = {
      truncation: this.#dropsHidden && truncation.hidden > 0 ? this.#drop(truncation) : truncation,
      shown: shownOf(entries),
    };
  }

  /** Drops the hidden messages, and gives the truncation of the rest. */
  #drop({ limits, hidden }: Truncation): Truncation {
    this.#systemMessages.push(...this.#carried.slice(0, hidden).filter(({ role }) => role === "system"));
    this.#carried = this.#carried.slice(hidden);
    const kept = new Set(this.#carried.map((message) => message.role === "tool" && message.callId));
    return { limits: Object.fromEntries(Object.entries(limits).filter(([id]) => kept.has(id))), hidden: 0 };
  }
}
