import type { NumberMention, Span } from "./numbers.ts";

const correcting =
  /[,.;…—-]\s*(?:no\b[\s,]*)?(?:sorry|oops|wait|i meant?|make (?:that|it)|actually|scratch that|no)\b/gi;
const excluding = /(?:(?:,|\b(?:but|and)) not|instead of|rather than) (?:the )?$/i;
const leadsIn = /^(?:[\s,.…-]|wait|sorry|no|i meant?|make (?:that|it)|wrong one|it's|to|for|at)*$/i;
/** How far after the correcting words the new value may stand. */
const reach = 24;

/** The numbers and codes that a text takes back: 22 in "22, sorry, 24", and 4 in "3, not 4". */
export function retractedIn(text: string, words: readonly Span[], numbers: readonly NumberMention[]): Span[] {
  const at = ({ start, end, digits }: Span & { digits?: string }): string => digits ?? text.slice(start, end);
  const values = [
    ...words.filter((span) => /\d/.test(at(span))),
    ...numbers.filter(({ digits }) => digits),
  ].sort((a, b) => a.start - b.start);
  const excluded = values.filter(({ start }) => excluding.test(text.slice(Math.max(0, start - 20), start)));
  const corrected = Array.from(text.matchAll(correcting)).flatMap(({ index, 0: { length } }) => {
    const next = values.find(({ start }) => start >= index + length);
    const between = next ? text.slice(index + length, next.start) : "";
    if (!next || between.length > reach || excluded.includes(next) || !leadsIn.test(between)) return [];
    // The new value replaces the nearest one that is written like it.
    const digits = (span: Span): number => (/\d+/.exec(at(span)) as RegExpExecArray)[0].length;
    const letters = (span: Span): string =>
      at(span)
        .replace(/[\d.,:]/g, "")
        .toLowerCase();
    const [replaced] = values
      .filter((span) => span.end <= index && letters(span) === letters(next) && at(span) !== at(next))
      .filter((span) => Math.abs(digits(span) - digits(next)) < 2)
      .reverse();
    return replaced ?? [];
  });
  return [...excluded, ...corrected];
}
