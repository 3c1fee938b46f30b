/** A value and the index after it, or why there is none. */
export type Literal = { value: unknown; end: number } | { problem: string; end: number };

const maxDepth = 64;
const space = /\s*/y;
const number = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\w.])/y;
const word = /[A-Za-z_$][\w$]*/y;
const hexEscape = /u[\da-fA-F]{4}/y;
const constants = new Map<string, unknown>(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);
const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

/**
 * Reads one JSON value at `start`, forgiving what has a single meaning: Python's quotes and constants, bare keys,
 * raw line breaks in strings and trailing commas. It never closes what was left open.
 */
export function readLiteral(text: string, start: number): Literal {
  const reader = new LiteralReader(text, start);
  try {
    return { value: reader.value(0), end: reader.at };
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
    if (next === '"' || next === "'") return this.#string(next);
    if (next === "[") return this.#list("]", () => this.value(depth + 1));
    if (next === "{") return Object.fromEntries(this.#list("}", () => this.#entry(depth + 1)));
    const digits = this.#take(number);
    if (digits && Number.isFinite(Number(digits))) return Number(digits);
    const name = this.#take(word);
    return constants.has(name) ? constants.get(name) : this.#fail("a value");
  }

  #entry(depth: number): [string, unknown] {
    const next = this.#peek();
    const key = next === '"' || next === "'" ? this.#string(next) : this.#take(word) || this.#fail("a key");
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
    for (this.at++; this.at < this.#text.length; ) {
      const char = this.#text[this.at++];
      if (char === quote) return result;
      result += char === "\\" ? this.#escape() : char;
    }
    return this.#fail("a closing quote");
  }

  #escape(): string {
    const hex = this.#take(hexEscape);
    if (hex) return String.fromCharCode(Number.parseInt(hex.slice(1), 16));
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
    if (this.at >= this.#text.length) throw new SyntaxError("it was cut off before its end");
    const found = JSON.stringify(this.#text.slice(this.at, this.at + 20));
    throw new SyntaxError(`${expected} was expected before ${found}`);
  }
}
