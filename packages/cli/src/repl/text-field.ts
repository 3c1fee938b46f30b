import { printable } from "../terminal/printable.ts";
import type { Key } from "./page.ts";

const graphemes = new Intl.Segmenter();

/** Text being typed, with readline's usual keys. */
export class TextField {
  text = "";
  cursor = 0;

  constructor(text = "") {
    this.set(text);
  }

  set(text: string): void {
    [this.text, this.cursor] = [text, text.length];
  }

  press({ name, text }: Key): void {
    const { cursor } = this;
    if (text !== undefined) this.#replace(cursor, cursor, printable(text.replace(/\r\n?/g, "\n")));
    else if (name === "newline") this.#replace(cursor, cursor, "\n");
    else if (name === "left") this.cursor = this.#previous;
    else if (name === "right") this.cursor = this.#next;
    else if (name === "home" || name === "ctrl-a") this.cursor = 0;
    else if (name === "end" || name === "ctrl-e") this.cursor = this.text.length;
    else if (name === "backspace") this.#replace(this.#previous, cursor);
    else if (name === "delete" || name === "ctrl-d") this.#replace(cursor, this.#next);
    else if (name === "ctrl-u") this.#replace(0, cursor);
    else if (name === "ctrl-k") this.#replace(cursor, this.text.length);
    else if (name === "ctrl-w") this.#replace(this.#wordStart, cursor);
  }

  get #previous(): number {
    return graphemes.segment(this.text).containing(this.cursor - 1)?.index ?? 0;
  }

  get #next(): number {
    return this.cursor + (graphemes.segment(this.text).containing(this.cursor)?.segment.length ?? 0);
  }

  get #wordStart(): number {
    const before = this.text.slice(0, this.cursor).trimEnd();
    return Math.max(before.lastIndexOf(" "), before.lastIndexOf("\n")) + 1;
  }

  #replace(start: number, end: number, text = ""): void {
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
    this.cursor = start + text.length;
  }
}
