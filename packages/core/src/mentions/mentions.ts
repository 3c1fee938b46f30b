import { anyOf } from "../regex-source.ts";
import { termsOf } from "../search/terms.ts";
import type { Moments } from "./dates.ts";
import { type NumberMention, numbersIn, type Span } from "./numbers.ts";
import { retractedIn } from "./retracted.ts";

/** A value, and where the request says it. */
export interface Mention extends Span {
  value: unknown;
  /** Whether the value took arithmetic or a look-up, which a small model cannot judge. */
  converted?: boolean;
}

const quotation =
  /(?<![\p{L}\d])(?:"([^"\n]+)"|“([^”\n]+)”|`([^`\n]+)`|['‘]((?:[^'’\n]|['’](?=\p{L}))+)['’])(?![\p{L}\d])/dgu;
/** A word keeps its inner punctuation, as in an address, a path or a decimal. */
const word = /[^\s"“”'‘’`([{,;:!?.](?:\S*[^\s"“”'‘’`)\]},;:!?.？。])?/gu;
const name = String.raw`\p{Lu}[\p{L}\d&-]*(?: (?:of )?\p{Lu}[\p{L}\d&-]*)*`;
/** A longer text is found only as it is written. */
const maxSpelledCharacters = 500;
const listGap = /^\s*[a-z%°]{0,10}\s*(?:,\s*(?:and\s+)?|\sand\s+)\$?$/;

/** Words that ask for something without saying what. */
export const fillers: readonly string[] = termsOf(
  "want need like make get put set add new some one any just now ok okay hi hey hello thanks pls let up out help change go",
);

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** What a request says, and which parts of it arguments have taken. What it takes back is never free. */
export class Mentions {
  readonly text: string;
  readonly numbers: readonly NumberMention[];
  readonly moments: Moments;
  readonly words: readonly Span[];
  readonly quotations: readonly Span[];
  readonly retracted: readonly Span[];
  readonly #taken: Span[];

  constructor(text: string, moments: Moments = { dates: [], times: [] }) {
    this.moments = moments;
    this.text = text;
    this.numbers = numbersIn(text);
    this.words = Array.from(text.matchAll(word), ({ index, 0: { length } }) => ({
      start: index,
      end: index + length,
    }));
    this.quotations = Array.from(text.matchAll(quotation), ({ indices }) => {
      const [start, end] = indices?.slice(1).find(Boolean) ?? [0, 0];
      return { start, end };
    }).filter(({ start, end }) => end - start < text.length - 2);
    this.retracted = retractedIn(text, this.words, this.numbers);
    this.#taken = [...this.retracted];
  }

  at({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  isFree(span: Span): boolean {
    return !this.#taken.some((taken) => overlaps(taken, span));
  }

  /** Whether a place is a part of a date or of a time of day. */
  inMoment(span: Span): boolean {
    return [...this.moments.dates, ...this.moments.times].some((moment) => overlaps(moment, span));
  }

  /** Whether a place is only a part of what may be one number, so that it identifies nothing. */
  splitsNumber(span: Span): boolean {
    return this.numbers.some(
      (number) => number.inRun && number.start <= span.start && span.end <= number.end,
    );
  }

  /** The terms of the words that no argument has taken, without the `known` ones. */
  leftOver(known: readonly string[]): string[] {
    const free = this.words.filter((span) => this.isFree(span)).map((span) => this.at(span));
    return termsOf(free.join(" ")).filter((term) => !known.includes(term) && !fillers.includes(term));
  }

  take(spans: readonly Span[]): void {
    this.#taken.push(...spans);
  }

  /** Where the request says a text or a number: a free place if there is one. */
  find(value: unknown): Span | undefined {
    const places = this.findAll(value);
    return places.find((place) => this.isFree(place)) ?? places[0];
  }

  findAll(value: unknown): readonly Span[] {
    let places: readonly Span[] = [];
    if (typeof value === "number") places = this.numbers.filter(({ values }) => values.includes(value));
    else if (typeof value === "string" && value.length > maxSpelledCharacters) {
      const start = this.text.indexOf(value);
      places = start < 0 ? [] : [{ start, end: start + value.length }];
    } else if (typeof value === "string" && value.trim()) {
      const spelling = anyOf([value.trim()]).replace(/[\s_-]+/g, "[\\s_-]+");
      // Scripts without spaces have no letter case either, so only cased letters and digits make a word go on.
      const pattern = new RegExp(`(?<![\\p{Ll}\\p{Lu}\\d])${spelling}(?![\\p{Ll}\\p{Lu}\\d])`, "giu");
      places = Array.from(this.text.matchAll(pattern), ({ index, 0: { length } }) => ({
        start: index,
        end: index + length,
      }));
    }
    return places;
  }

  /** As `find`, but also in another form of the word, as "tolls" is in "toll roads". */
  findLoosely(value: unknown): Span | undefined {
    const exact = this.find(value);
    if (exact || typeof value !== "string") return exact;
    const places = termsOf(value).map((term) => this.placeOf(term));
    return places.includes(undefined) ? undefined : places[0];
  }

  /** The first word that has this term, a free one if there is one. */
  placeOf(term: string): Span | undefined {
    const places = this.words.filter((span) => termsOf(this.at(span)).includes(term));
    return places.find((place) => this.isFree(place)) ?? places[0];
  }

  hasContent(span: Span): boolean {
    return /\d/.test(this.at(span)) || termsOf(this.at(span)).length > 0;
  }

  /** The runs of capitalised words that do not start a sentence; if `qualified`, with one after a comma: "Paris, Texas". */
  names(qualified: boolean): Span[] {
    const pattern = new RegExp(`(?<=[^.?!\\s]\\s+)${name}${qualified ? `(?:, ${name})?` : ""}`, "gu");
    return Array.from(this.text.matchAll(pattern), ({ index, 0: { length } }) => ({
      start: index,
      end: index + length,
    }));
  }

  /** The lists of numbers, such as "3, 4 and 5". */
  numberLists(): Mention[] {
    const runs: NumberMention[][] = [];
    for (const number of this.numbers.filter(({ inWords }) => !inWords)) {
      const last = runs.at(-1)?.at(-1);
      if (last && listGap.test(this.text.slice(last.end, number.start))) runs.at(-1)?.push(number);
      else runs.push([number]);
    }
    return runs
      .filter((run) => run.length > 1)
      .map((run) => ({
        start: run[0]?.start ?? 0,
        end: run.at(-1)?.end ?? 0,
        value: run.map(({ values }) => values[0]),
      }));
  }

  /** A span grown to the whole of what it is part of: its words, or a short quotation. */
  widen(span: Span): Span {
    const inside = this.words.flatMap((each, index) => (overlaps(each, span) ? [index] : []));
    const [first, last] = [inside[0], inside.at(-1)];
    if (first === undefined || last === undefined) return span;
    const quoted = this.quotations.find((each) => overlaps(each, span));
    const ratio = quoted ? (span.end - span.start) / (quoted.end - quoted.start) : 0;
    if (quoted && this.isFree(quoted) && ratio >= 0.5 && ratio <= 2) return quoted;
    const wordAt = (index: number): Span => this.words[index] as Span;
    const wide = {
      start: Math.min(span.start, wordAt(first).start),
      end: Math.max(span.end, wordAt(last).end),
    };
    // Only a word that holds punctuation is one value, as an address is; "Paris's" and "10km" are not.
    const grown = this.text.slice(wide.start, span.start) + this.text.slice(span.end, wide.end);
    return /^[\x20-\x7e]*$/.test(grown) && !/['’]|^-\p{L}/u.test(grown) ? wide : span;
  }
}
