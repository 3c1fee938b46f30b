/** Inclusive code point ranges. */
export type Ranges = readonly (readonly [number, number])[];

export type GrammarNode =
  | { kind: "text"; text: string }
  | { kind: "chars"; ranges: Ranges; negated: boolean }
  | { kind: "sequence"; items: GrammarNode[] }
  | { kind: "choice"; options: GrammarNode[] }
  | { kind: "repeat"; item: GrammarNode; min: number; max: number }
  | { kind: "rule"; index: number };

/** A context-free grammar as a tree. No rule is left-recursive, and no repeated item is empty. */
export interface Grammar {
  root: GrammarNode;
  rules: readonly GrammarNode[];
}

type Part = GrammarNode | string;

const toNode = (part: Part): GrammarNode => (typeof part === "string" ? { kind: "text", text: part } : part);

export function sequence(...parts: Part[]): GrammarNode {
  return { kind: "sequence", items: parts.map(toNode) };
}

export function choice(...parts: Part[]): GrammarNode {
  return { kind: "choice", options: parts.map(toNode) };
}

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

  /** How many rules there are so far. */
  get size(): number {
    return this.#rules.length;
  }

  /** A key that is the same whenever its parts are. Objects count by identity. */
  key(...parts: unknown[]): string {
    for (const part of parts) if (!this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
    return `key ${parts.map((part) => this.#ids.get(part))}`;
  }

  /** A reference to the rule for `key`, if it has been defined. */
  find(key: unknown): GrammarNode | undefined {
    return this.#byKey.get(key);
  }

  /** A reference to the rule for `key`, which is defined on first use. */
  rule(key: unknown, define: () => GrammarNode): GrammarNode {
    const known = this.#byKey.get(key);
    if (known) return known;
    const index = this.#rules.push(sequence()) - 1;
    const reference: GrammarNode = { kind: "rule", index };
    this.#byKey.set(key, reference);
    this.#rules[index] = define();
    return reference;
  }

  /** A reference to a new rule, for a part that is used in several places. */
  share(node: GrammarNode): GrammarNode {
    return this.rule(node, () => node);
  }

  build(root: GrammarNode): Grammar {
    return { root, rules: this.#rules };
  }
}
