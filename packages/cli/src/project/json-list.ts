import { existsSync, readFileSync } from "node:fs";
import { messageOf } from "@gerbil/core/internal";
import { readTextFile } from "@gerbil/node/internal";
import { saveFile } from "./save-file.ts";

const maxBytes = 50_000_000;
/** By their byte order marks. */
const encoders: Record<string, (text: string) => Buffer> = {
  efbb: (text) => Buffer.from(`\uFEFF${text}`),
  fffe: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  feff: (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

/** A JSON list that people edit too. A change leaves its other items, its line ends and its encoding as they are. */
export class JsonList {
  readonly #path: string;
  #text: string;

  /** A missing or blank file is an empty list. Any other that is not a list throws. */
  constructor(path: string) {
    const text = existsSync(path) ? readTextFile(path, maxBytes) : "";
    this.#path = path;
    this.#text = text.trim() ? text : "[]\n";
    if (!Array.isArray(this.items)) throw new Error("It must hold a JSON list, as in [ … ].");
  }

  get items(): unknown[] {
    try {
      return JSON.parse(this.#text);
    } catch (cause) {
      throw new Error(`It is not valid JSON (${messageOf(cause).replace(/\s+/g, " ")}).`, { cause });
    }
  }

  /** Puts an item in the place of the first that `replaces` picks, and removes the others. With none, it goes last. */
  async put(item: object, replaces: (item: unknown) => boolean): Promise<void> {
    const [first, ...others] = this.items.flatMap((each, index) => (replaces(each) ? [index] : []));
    const spans = await itemSpans(this.#text);
    const last = spans.at(-1);
    const json = JSON.stringify(item);
    const lineEnd = this.#text.includes("\r\n") ? "\r\n" : "\n";
    const lead = lineEnd + (/^\s*\[\r?\n([ \t]+)\S/.exec(this.#text)?.[1] ?? "  ");
    for (const index of others.reverse()) this.#replace(spans[index - 1]?.end, spans[index]?.end, "");
    if (first !== undefined) this.#replace(spans[first]?.start, spans[first]?.end, json);
    else if (last) this.#replace(last.end, last.end, `,${lead}${json}`);
    else this.#replace(this.#text.indexOf("[") + 1, this.#text.indexOf("]"), lead + json + lineEnd);
  }

  async save(): Promise<void> {
    const mark = existsSync(this.#path) ? readFileSync(this.#path).toString("hex", 0, 2) : "";
    const encode = encoders[mark] ?? Buffer.from;
    await saveFile(this.#path, encode(this.#text), { overwrite: true });
  }

  #replace(start: number | undefined, end: number | undefined, text: string): void {
    this.#text = this.#text.slice(0, start) + text + this.#text.slice(end);
  }
}

/** Where each item of a valid JSON list starts and ends. Every run reads such a list, and few need this parser. */
async function itemSpans(text: string): Promise<{ start: number; end: number }[]> {
  const { parseTree } = await import("jsonc-parser");
  return (parseTree(text)?.children ?? []).map(({ offset, length }) => ({
    start: offset,
    end: offset + length,
  }));
}
