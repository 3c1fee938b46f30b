import type { Grammar, GrammarNode } from "./grammar.ts";

/** Prints a grammar as GBNF, in ASCII. */
export function toGbnf({ root, rules }: Grammar): string {
  return [`root ::= ${print(root)}`, ...rules.map((rule, index) => `r${index} ::= ${print(rule)}`), ""].join(
    "\n",
  );
}

function print(node: GrammarNode): string {
  switch (node.kind) {
    case "text":
      return `"${node.text.replace(/[^ !#-[\]-~]/gu, (char) => escapePoint(char.codePointAt(0) as number))}"`;
    case "chars": {
      const sets = node.ranges.map((ends) => [...new Set(ends)].map(escapePoint).join("-"));
      return `[${node.negated ? "^" : ""}${sets.join("")}]`;
    }
    case "sequence":
      return node.items.map(print).join(" ") || '""';
    case "choice":
      return `(${node.options.map(print).join(" | ")})`;
    case "repeat":
      return `(${print(node.item)}){${node.min},${Number.isFinite(node.max) ? node.max : ""}}`;
    case "rule":
      return `r${node.index}`;
  }
}

function escapePoint(point: number): string {
  const hex = point.toString(16);
  return point > 0xffff ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}
