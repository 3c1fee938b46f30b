import { choice, type GrammarBuilder, type GrammarNode, type Ranges, sequence } from "../grammar.ts";
import { literals } from "../literals.ts";
import type { Dfa } from "./dfa.ts";

/** What JSON escapes: control characters, the quote and the backslash. */
const escapedPoints = [...Array(0x20).keys(), 0x22, 0x5c];

/** A rule for each state. They leave one way to read any text, so a runtime keeps few stacks. */
export function dfaRules(dfa: Dfa, builder: GrammarBuilder, escaped = false): GrammarNode {
  const rule = (index: number): GrammarNode => {
    const { accepts, edges } = dfa[index] as Dfa[number];
    return builder.rule(builder.key(dfa[index], escaped), () => {
      const byTarget = new Map<number, [number, number][]>();
      for (const [low, high, to] of edges) byTarget.set(to, [...(byTarget.get(to) ?? []), [low, high]]);
      const steps = [...byTarget].map(([to, ranges]) =>
        sequence(
          escaped ? builder.rule(`escaped ${ranges}`, () => escapedCharacter(ranges)) : character(ranges),
          rule(to),
        ),
      );
      return choice(...steps, ...(accepts ? [""] : []));
    });
  };
  return rule(0);
}

function character(ranges: Ranges): GrammarNode {
  const [[low, high] = [0, 1], ...others] = ranges;
  // Only text can be forced.
  return low === high && others.length === 0
    ? sequence(String.fromCodePoint(low))
    : { kind: "chars", ranges, negated: false };
}

function escapedCharacter(ranges: Ranges): GrammarNode {
  const plain: [number, number][] = [];
  const escapes: string[] = [];
  for (const [low, high] of ranges) {
    let from = low;
    for (const point of escapedPoints.filter((point) => low <= point && point <= high)) {
      if (from < point) plain.push([from, point - 1]);
      escapes.push(JSON.stringify(String.fromCharCode(point)).slice(1, -1));
      from = point + 1;
    }
    if (from <= high) plain.push([from, high]);
  }
  return choice(...(plain.length > 0 ? [character(plain)] : []), ...literals(escapes));
}
