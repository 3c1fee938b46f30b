import type { Grammar, GrammarNode } from "./grammar.ts";

/** What is left to match: `node` from its `done`th character, item or round, and then `rest`. */
type Path = { node: GrammarNode; done: number; rest: Path } | undefined;

/** An ambiguous grammar can multiply paths without end. Past this many, the cursor gives up. */
const maxPaths = 4096;
/** A schema that requires itself as a property forces text without end. */
const maxForced = 4096;

/** A place in a grammar, character by character. It tells which text must come next. */
export class GrammarCursor {
  readonly #grammar: Grammar;
  /** Each stands before a character, or is undefined where the grammar may end. */
  readonly #paths: readonly Path[];

  private constructor(grammar: Grammar, paths: readonly Path[]) {
    this.#grammar = grammar;
    const settled: Path[] = [];
    for (const path of paths) this.#settle(path, settled);
    this.#paths = settled.length > maxPaths ? [] : settled;
  }

  static start(grammar: Grammar): GrammarCursor {
    return new GrammarCursor(grammar, [{ node: grammar.root, done: 0, rest: undefined }]);
  }

  /** Whether the text so far is a whole sentence of the grammar. */
  get canEnd(): boolean {
    return this.#paths.includes(undefined);
  }

  /** Whether no sentence of the grammar starts with the text so far. */
  get refused(): boolean {
    return this.#paths.length === 0;
  }

  /** Whether the text is whole and nothing may follow. */
  get mustEnd(): boolean {
    return this.canEnd && this.#paths.every((path) => path === undefined);
  }

  /** The place after `text`. If the grammar refuses it, that place cannot end and forces nothing. */
  after(text: string): GrammarCursor {
    let cursor: GrammarCursor = this;
    for (const char of text) {
      cursor = new GrammarCursor(
        this.#grammar,
        cursor.#paths.flatMap((path) => consume(path, char)),
      );
    }
    return cursor;
  }

  /** Whether some code point from `low` to `high` may come next. */
  admitsAny(low: number, high: number): boolean {
    return this.#paths.some((path) => {
      if (path?.node.kind !== "chars") {
        const point = onlyCharacter(path)?.codePointAt(0) ?? -1;
        return low <= point && point <= high;
      }
      const { ranges, negated } = path.node;
      // If any point is admitted, then one at the edge of a range is.
      return [low, ...ranges.flatMap(([from, to]) => [from, to + 1])].some(
        (point) =>
          low <= point &&
          point <= high &&
          ranges.some(([from, to]) => from <= point && point <= to) !== negated,
      );
    });
  }

  /** The longest text that every continuation starts with. */
  forcedText(): string {
    let text = "";
    for (let cursor: GrammarCursor = this; ; ) {
      const [char, ...others] = new Set(cursor.#paths.map(onlyCharacter));
      if (char === undefined || others.length > 0 || text.length >= maxForced) return text;
      text += char;
      cursor = cursor.after(char);
    }
  }

  #settle(path: Path, settled: Path[]): void {
    if (settled.length > maxPaths) return;
    if (!path) {
      settled.push(path);
      return;
    }
    const { node, done, rest } = path;
    const enter = (inner: GrammarNode | undefined, then: Path): void =>
      this.#settle(inner ? { node: inner, done: 0, rest: then } : then, settled);
    const again = { node, done: done + 1, rest };
    if (node.kind === "rule") enter(this.#grammar.rules[node.index], rest);
    else if (node.kind === "choice") for (const option of node.options) enter(option, rest);
    else if (node.kind === "sequence") enter(node.items[done], done + 1 < node.items.length ? again : rest);
    else if (node.kind === "repeat") {
      if (done < node.max) enter(node.item, again);
      if (done >= node.min) this.#settle(rest, settled);
    } else if (node.kind === "text" && done === node.text.length) this.#settle(rest, settled);
    else settled.push(path);
  }
}

function consume(path: Path, char: string): Path[] {
  if (path?.node.kind === "chars") {
    const point = char.codePointAt(0) as number;
    const inside = path.node.ranges.some(([low, high]) => low <= point && point <= high);
    return inside !== path.node.negated ? [path.rest] : [];
  }
  return path && onlyCharacter(path) === char ? [{ ...path, done: path.done + char.length }] : [];
}

function onlyCharacter(path: Path): string | undefined {
  return path?.node.kind === "text"
    ? String.fromCodePoint(path.node.text.codePointAt(path.done) as number)
    : undefined;
}
