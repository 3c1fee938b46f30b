import { charsExcept, choice, type GrammarBuilder, type GrammarNode, sequence } from "./grammar.ts";

/** Any text, the empty one too, that does not contain `delimiter`, whose first character must not recur in it. */
export function textWithout(delimiter: string, builder: GrammarBuilder): GrammarNode {
  const first = delimiter.charAt(0);
  // One rule for each length of the delimiter that the text can end with.
  const after = (matched: number): GrammarNode =>
    builder.rule(`${matched} of ${delimiter}`, () => {
      const next = delimiter.charAt(matched);
      return choice(
        "",
        sequence(charsExcept(first, next), after(0)),
        sequence(first, after(1)),
        ...(matched > 0 && matched + 1 < delimiter.length ? [sequence(next, after(matched + 1))] : []),
      );
    });
  return after(0);
}
