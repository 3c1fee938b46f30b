/** Inclusive code point ranges. */
export type Ranges = readonly (readonly [number, number])[];

/** A node of a grammar's tree. */
export type GrammarNode =
  | { kind: "text"; text: string }
  | { kind: "chars"; ranges: Ranges; negated: boolean }
  | { kind: "sequence"; items: GrammarNode[] }
  | { kind: "choice"; options: GrammarNode[] }
  | { kind: "repeat"; item: GrammarNode; min: number; max: number }
  | { kind: "rule"; index: number };

/** A context-free grammar as a tree. No rule is left-recursive, and no repeated item is empty. */
export interface Grammar {
  /** The node that the whole output must match. */
  root: GrammarNode;
  /** The nodes that `rule` nodes refer to by index. */
  rules: readonly GrammarNode[];
}

/** A grammar node, or a string that matches itself. */
type Part = GrammarNode | string;

const toNode = (part: Part): GrammarNode => (typeof part === "string" ? { kind: "text", text: part } : part);

/** Matches the parts one after another. */
export function sequence(...parts: Part[]): GrammarNode {
  return { kind: "sequence", items: parts.map(toNode) };
}

/** Matches any one of the parts. */
export function choice(...parts: Part[]): GrammarNode {
  return { kind: "choice", options: parts.map(toNode) };
}

/** Matches a part from `min` to `max` times. By default there is no maximum. */
export function repeat(part: Part, min = 0, max: number = Number.POSITIVE_INFINITY): GrammarNode {
  return max === 0 ? sequence() : { kind: "repeat", item: toNode(part), min, max };
}

export function optional(part: Part): GrammarNode {
  return repeat(part, 0, 1);
}

/** One character of the sets, each a character or the two ends of a range, as in `chars("09", "af", "_")`. */
export function chars(...sets: string[]): GrammarNode {
  return { kind: "chars", ranges: sets.map(toRange), negated: false };
}

export function charsExcept(...sets: string[]): GrammarNode {
  return { kind: "chars", ranges: sets.map(toRange), negated: true };
}

function toRange(set: string): [number, number] {
  return [set.charCodeAt(0), set.charCodeAt(set.length - 1)];
}

/** Collects rules, so that parts can be shared and can refer to themselves. */
export class GrammarBuilder {
  readonly #rules: GrammarNode[] = [];
  readonly #byKey = new Map<unknown, GrammarNode>();
  readonly #ids = new Map<unknown, number>();

  /** The number of rules so far. */
  get size(): number {
    return this.#rules.length;
  }

  /** Returns a key that is equal whenever its parts are. Objects are compared by identity. */
  key(...parts: unknown[]): string {
    for (const part of parts) if (!this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
    return `key ${parts.map((part) => this.#ids.get(part))}`;
  }

  /** Returns a reference to the rule for `key`, if it has been defined. */
  find(key: unknown): GrammarNode | undefined {
    return this.#byKey.get(key);
  }

  /** Returns a reference to the rule for `key`, and calls `define` on first use. */
  rule(key: unknown, define: () => GrammarNode): GrammarNode {
    const known = this.#byKey.get(key);
    if (known) return known;
    const index = this.#rules.push(sequence()) - 1;
    const reference: GrammarNode = { kind: "rule", index };
    this.#byKey.set(key, reference);
    this.#rules[index] = define();
    return reference;
  }

  /** Returns a reference to a new rule, for a part that is used in several places. */
  share(node: GrammarNode): GrammarNode {
    return this.rule(node, () => node);
  }

  /** Returns the grammar with this root and the collected rules. */
  build(root: GrammarNode): Grammar {
    return { root, rules: this.#rules };
  }
}
