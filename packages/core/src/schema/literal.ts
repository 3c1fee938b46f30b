// JSON5 and jsonrepair read neither Gemma's quotes nor one value inside a longer text, and jsonrepair closes what was cut off.

import { isExact } from "./exact-numbers.ts";

/** The result of `readLiteral`: the value or the parse error, and the index at which reading ended. */
export type Literal = { value: unknown; end: number } | { problem: string; end: number };

export const cutOff = "it was cut off before its end";

const maxDepth = 64;
const space = /\s*/y;
const number = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\w.])/y;
const word = /[A-Za-z_$][\w$]*/y;
const hexEscape = /u[\da-fA-F]{4}|x[\da-fA-F]{2}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}/y;
/** Python's long quotes come first. Gemma's two have no escapes. */
const quotes = /"""|'''|["']|<escape>|<\|"\|>/y;
const bareKey = /[^:,{}<\n]+/y;
const keyword = /[^=:,(){}<\n]+(?=[=:])/y;
const constants = new Map<string, unknown>(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);
const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

/**
 * Parses one JSON value that begins at the index `start`, for use in a custom Format. It also accepts
 * unambiguous variants: Python's and Gemma's literals, unquoted keys, raw line breaks in strings and trailing
 * commas. It never completes a value that was cut off.
 */
export function readLiteral(text: string, start: number): Literal {
  return attempt(new LiteralReader(text, start), (reader) => reader.value(0));
}

/** Reads `(key=value, …)` as an object. A lone value in the brackets is given as it is. */
export function readKeywords(text: string, start: number): Literal {
  return attempt(new LiteralReader(text, start), (reader) => reader.keywords());
}

function attempt(reader: LiteralReader, read: (reader: LiteralReader) => unknown): Literal {
  try {
    return { value: read(reader), end: reader.at };
  } catch (error) {
    return { problem: (error as SyntaxError).message, end: reader.at };
  }
}

/** The value that the whole text spells, or undefined. */
export function readWholeLiteral(text: string): unknown {
  const literal = readLiteral(text, 0);
  return "value" in literal && text.slice(literal.end).trim() === "" ? literal.value : undefined;
}

/** What a sticky pattern matches at `index`, or the empty string. */
export function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? "";
}

class LiteralReader {
  readonly #text: string;
  at: number;

  constructor(text: string, start: number) {
    this.#text = text;
    this.at = start;
  }

  value(depth: number): unknown {
    if (depth > maxDepth) throw new SyntaxError(`it is nested more than ${maxDepth} levels deep`);
    const next = this.#peek();
    const quote = this.#take(quotes);
    if (quote) return this.#string(quote);
    if (next === "(") return this.#tuple(depth + 1);
    if (next === "[") return this.#list("]", () => this.value(depth + 1));
    if (next === "{") return Object.fromEntries(this.#list("}", () => this.#entry(depth + 1)));
    const digits = this.#take(number);
    // A number that would be rounded stays text, which a schema for numbers refuses.
    if (digits && Number.isFinite(Number(digits))) return isExact(digits) ? Number(digits) : digits;
    const name = this.#take(word);
    return constants.has(name) ? constants.get(name) : this.#fail("a value");
  }

  keywords(): unknown {
    const unnamed: unknown[] = [];
    const entries = this.#list(")", (): [string, unknown][] => {
      const next = this.#peek() ?? "";
      const bare = `"'[`.includes(next) ? "" : this.#take(keyword).trim();
      const key = bare || this.value(1);
      if (typeof key !== "string" || !["=", ":"].includes(this.#peek() ?? "")) {
        unnamed.push(key);
        return [];
      }
      this.at++;
      return [[key, this.value(1)]];
    }).flat();
    if (unnamed.length === 0) return Object.fromEntries(entries);
    if (unnamed.length === 1 && entries.length === 0) return unnamed[0];
    throw new SyntaxError("each argument needs its name");
  }

  /** Without a comma, Python's round brackets only group. */
  #tuple(depth: number): unknown {
    let comma = false;
    const items = this.#list(")", () => {
      const item = this.value(depth);
      comma ||= this.#peek() === ",";
      return item;
    });
    return items.length === 1 && !comma ? items[0] : items;
  }

  #entry(depth: number): [string, unknown] {
    const quote = this.#take(quotes);
    const key = quote ? this.#string(quote) : this.#take(bareKey).trim() || this.#fail("a key");
    if (this.#peek() !== ":") this.#fail('":"');
    this.at++;
    return [key, this.value(depth)];
  }

  #list<T>(closer: string, item: () => T): T[] {
    const items: T[] = [];
    this.at++;
    while (this.#peek() !== closer) {
      items.push(item());
      if (this.#peek() === ",") this.at++;
      else if (this.#peek() !== closer) this.#fail(`"," or "${closer}"`);
    }
    this.at++;
    return items;
  }

  #string(quote: string): string {
    let result = "";
    while (this.at < this.#text.length) {
      if (this.#text.startsWith(quote, this.at)) {
        this.at += quote.length;
        return result;
      }
      const char = this.#text[this.at++];
      result += char === "\\" && quote[0] !== "<" ? this.#escape() : char;
    }
    return this.#fail("a closing quote");
  }

  #escape(): string {
    const hex = this.#take(hexEscape);
    if (hex) return String.fromCodePoint(Number.parseInt(hex.slice(1), 16));
    const char = this.#text[this.at++] ?? "";
    return escapes[char] ?? (`"'\\/`.includes(char) ? char : `\\${char}`);
  }

  #peek(): string | undefined {
    this.#take(space);
    return this.#text[this.at];
  }

  #take(pattern: RegExp): string {
    const found = matchAt(pattern, this.#text, this.at);
    this.at += found.length;
    return found;
  }

  #fail(expected: string): never {
    if (this.at >= this.#text.length) throw new SyntaxError(cutOff);
    const found = JSON.stringify(this.#text.slice(this.at, this.at + 20));
    throw new SyntaxError(`${expected} was expected before ${found}`);
  }
}
