import { TextField } from "../text-field.ts";

/** The message being typed, and those that were sent before it. */
export class MessageField extends TextField {
  readonly #sent: string[] = [];
  /** Which of them it shows, and the draft that this replaced. */
  #recalled = 0;
  #draft = "";

  recall(by: number): void {
    const index = this.#recalled + by;
    if (index < 0 || index > this.#sent.length) return;
    if (this.#recalled === this.#sent.length) this.#draft = this.text;
    this.#recalled = index;
    this.set(this.#sent[index] ?? this.#draft);
  }

  /** Empties the field, and gives its message. */
  take(): string {
    const message = this.text;
    if (this.#sent.at(-1) !== message) this.#sent.push(message);
    this.#recalled = this.#sent.length;
    this.set("");
    return message;
  }
}
