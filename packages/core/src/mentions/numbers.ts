import { withDigitRuns } from "./digit-runs.ts";

/** A stretch of a text. */
export interface Span {
  start: number;
  end: number;
}

/** A number in a text, with what it may stand for: "5%" is 0.05 or 5, and "2 million" is 2,000,000 or 2. */
export interface NumberMention extends Span {
  values: number[];
  percent: boolean;
  inWords: boolean;
  /** Whether it is a part of a code or an address, as in "R-64", "8A" and "12 Elm Street". */
  inCode: boolean;
  /** For a number that is said digit by digit: its digits, with any leading zeros. */
  digits?: string;
  /** Whether it may be only a part of a longer number, as in "fifty-five twenty-one". */
  inRun?: boolean;
}

const units =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const scales: Record<string, number> = {
  hundred: 2,
  thousand: 3,
  k: 3,
  million: 6,
  billion: 9,
  trillion: 12,
};

/** "75,50", but not in a list or a pair. */
const decimalComma = String.raw`(?<![(\[,])\d+,\d\d(?![\d,)\]])`;
const digits = String.raw`(?:(?<![\p{Ll}\p{Lu}\d.^])|(?<=\dx))(?:(?<![\p{L}\d)])-)?(?:${decimalComma}|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]?\d+)?)`;
const small = `(?:(?:${tens.join("|")})(?:[- ](?:${units.slice(1, 10).join("|")}))?|${units.join("|")})`;
const compound = `(?:(?:a|${small}) (?:hundred|thousand)(?: and)? )+${small}(?: hundred)?`;
const words = String.raw`\b(?:${compound}|${small}|a(?= (?:hundred|thousand|million|dozen)))\b`;
const suffix = String.raw`(?:\s?[x×*]\s?10\^(-?\d+)|\s?(${Object.keys(scales).join("|")})\b|\s?(%|percent\b)|( dozen\b))?`;
const number = new RegExp(`(${digits}|${words})${suffix}`, "giu");

const street = /^(?: \p{Lu}\p{L}+){1,3} (?:Street|St|Avenue|Ave|Road|Rd|Lane|Boulevard|Blvd|Drive)\b/u;
/** "That one" and "the later one" count nothing. */
const pronounOne = /\b(?:this|that|which|the(?: \p{L}+)?) one$/iu;

export function numbersIn(text: string): NumberMention[] {
  const numbers = Array.from(text.matchAll(number), (match) => {
    const [whole, written = "", exponent, scale = "", percent, dozen] = match;
    const after = text.slice(match.index + whole.length, match.index + whole.length + 2);
    const inWords = !/\d/.test(written);
    const value = inWords
      ? fromWords(written)
      : Number(written.replace(/,(?=\d\d$)/, ".").replaceAll(",", ""));
    const power = percent ? -2 : exponent ? Number(exponent) : (scales[scale.toLowerCase()] ?? 0);
    const scaled = Number((value * 10 ** power).toPrecision(15));
    const values = dozen
      ? [12 * value, value]
      : power === 0
        ? [value]
        : exponent
          ? [scaled]
          : [scaled, value];
    return {
      start: match.index,
      end: match.index + whole.length,
      values,
      percent: Boolean(percent),
      inWords,
      inCode:
        !inWords &&
        (street.test(text.slice(match.index + whole.length, match.index + whole.length + 40)) ||
          /\p{L}[-_]$/u.test(text.slice(Math.max(0, match.index - 2), match.index)) ||
          (/^\p{Lu}\b/u.test(after) && !/^[CFKLMGVWJN]/.test(after))),
    };
  }).filter(
    ({ start, end, values }) =>
      values.every(Number.isFinite) && !pronounOne.test(text.slice(Math.max(0, start - 30), end)),
  );
  return withDigitRuns(text, numbers);
}

function fromWords(text: string): number {
  let [thousands, rest] = [0, 0];
  for (const word of text.toLowerCase().split(/[- ]/)) {
    if (word === "thousand") [thousands, rest] = [rest * 1000, 0];
    else if (word === "hundred") rest *= 100;
    else if (tens.includes(word)) rest += 20 + 10 * tens.indexOf(word);
    else if (word !== "and") rest += word === "a" ? 1 : units.indexOf(word);
  }
  return thousands + rest;
}
