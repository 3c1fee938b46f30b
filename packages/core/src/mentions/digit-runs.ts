import type { NumberMention, Span } from "./numbers.ts";

const digitWords = "zero one two three four five six seven eight nine".split(" ");
const repeats: Record<string, number> = { double: 2, triple: 3 };
/** Two digits in a row are often two numbers, as in "two five dollar cards". */
const minDigits = 3;
/** A number of more digits than this is not exact. */
const maxExactDigits = 15;

const word = String.raw`(?:${digitWords.join("|")}|oh|double|triple|ten|eleven|twelve|[a-z]{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b`;
const part = String.raw`(?:${word}|\d\d?(?!\w|[.,:]\d))`;
const run = new RegExp(String.raw`(?<![\w.,:-])(?:${word}(?:, ${word}){2,}|${part}(?:[ -]${part})+)`, "gi");

/**
 * Joins the numbers that are said digit by digit, as "five five two one" is. Other numbers in a row, such as "fifty-five
 * twenty-one" and "5 5 2 1", may be one or several, so they stay apart and are marked `inRun`.
 */
export function withDigitRuns(text: string, numbers: readonly NumberMention[]): NumberMention[] {
  let next = 0;
  const takeWhile = (test: (number: Span) => boolean): NumberMention[] => {
    const first = next;
    while (next < numbers.length && test(numbers[next] as Span)) next++;
    return numbers.slice(first, next);
  };
  const pieces = Array.from(text.matchAll(run)).flatMap(({ index: start, 0: written }) => {
    const end = start + written.length;
    const before = takeWhile((number) => number.end <= start);
    const inside = takeWhile((number) => number.start < end);
    const parts = written.toLowerCase().split(/,? |-/);
    const isWhole = inside.every((number) => number.start >= start && number.end <= end);
    const digits = isWhole && !written.includes(",") ? digitsOf(parts) : "";
    if (digits.length >= minDigits) {
      const values = digits.length <= maxExactDigits ? [Number(digits)] : [];
      return [...before, { start, end, values, digits, percent: false, inWords: true, inCode: false }];
    }
    // "Tasks 1 2 3" is a list.
    const isList = /\p{L}[^s\P{L}]s $/u.test(text.slice(Math.max(0, start - 4), start));
    const isOneNumber =
      inside.length === 1 && (inside[0] as Span).start <= start && (inside[0] as Span).end >= end;
    const inRun = !isList && !isOneNumber && (parts.length >= minDigits || !/\d/.test(written));
    return [...before, ...inside.map((number) => (inRun ? { ...number, inRun } : number))];
  });
  return [...pieces, ...numbers.slice(next)];
}

/** The digits that these words spell, or none if one of them is not a digit. */
function digitsOf(words: readonly string[]): string {
  let digits = "";
  let count = 1;
  for (const each of words) {
    const digit = each === "oh" ? 0 : digitWords.indexOf(each);
    if (digit >= 0) digits += String(digit).repeat(count);
    else if (!repeats[each]) return "";
    count = repeats[each] ?? 1;
  }
  return count === 1 ? digits : "";
}
