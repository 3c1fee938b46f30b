import { choice, type GrammarNode, sequence } from "./grammar.ts";

/**
 * Options for exactly these texts, each followed by `then`. They share their beginnings, since a runtime tries every
 * token against every option that is still open.
 */
export function literals(texts: readonly string[], then?: (text: string) => GrammarNode): GrammarNode[] {
  const charAt = (text: string, at: number): string => {
    const point = text.codePointAt(at);
    return point === undefined ? "" : String.fromCodePoint(point);
  };
  function branches(group: readonly string[], from: number): GrammarNode[] {
    const byChar = new Map<string, [string, ...string[]]>();
    for (const text of group) {
      const char = charAt(text, from);
      if (!byChar.get(char)?.push(text)) byChar.set(char, [text]);
    }
    return [...byChar.values()].map((alike) => {
      const [first] = alike;
      if (alike.length === 1) return sequence(first.slice(from), ...(then ? [then(first)] : []));
      let to = from;
      while (alike.every((text) => charAt(text, to) === charAt(first, to))) to += charAt(first, to).length;
      return sequence(first.slice(from, to), choice(...branches(alike, to)));
    });
  }
  return branches([...new Set(texts)], 0);
}
