import { typesOf } from "../schema/json-schema.ts";
import { termsOf } from "../search/terms.ts";
import { arithmeticIn, takesArithmetic } from "./arithmetic.ts";
import { clockPartsFor } from "./clock-parts.ts";
import { momentsFor } from "./date-layouts.ts";
import { durationsIn } from "./durations.ts";
import type { Field } from "./field.ts";
import { type Mention, Mentions, overlaps } from "./mentions.ts";
import type { Span } from "./numbers.ts";
import { isIdentifier, nameOf } from "./roles.ts";
import { currencyCodes, spokenNames } from "./spoken-names.ts";

const measured =
  /^\s*(?:[%€£$]|(?:dollars?|euros?|pounds?|bucks|usd|eur|gbp|minutes?|mins?|hours?|days?|weeks?|months?|years?|people|times|copies|shares|units|items|points|percent|kg|km|am|pm)\b)/i;

/** What the request offers for a field whose values can be found without the model. */
export function candidatesFor(field: Field, mentions: Mentions): Mention[] {
  if (field.kind === "numbers") return mentions.numberLists();
  if (field.kind === "number") return [...clockPartsFor(field, mentions), ...numbersFor(field, mentions)];
  if (field.kind === "text" && takesArithmetic(field)) return arithmeticIn(mentions);
  const found = [...momentsFor(mentions.moments, field.shape), ...listedFor(field, mentions)];
  return found.length > 0 || field.kind === "listed" ? found : codesFor(field, mentions);
}

/** Whether the word before a value is the field's name, or a word of it: "km" in "to km", "payee" in "payee 544". */
export function isLabelled(field: Field, { start }: Span, mentions: Mentions): boolean {
  const [, word = "", sign] =
    /([\p{L}\d_]+)\s*([=:#])?\s*$/u.exec(mentions.text.slice(Math.max(0, start - 40), start)) ?? [];
  // A letter alone may be an article.
  if (word.toLowerCase() === field.path.at(-1)?.toLowerCase()) return word.length > 1 || sign !== undefined;
  return isIdentifier(field) && termsOf(word).some((term) => termsOf(nameOf(field)).includes(term));
}

/** Whether a number is an amount, a measure, a year or an hour by its wording, and so identifies nothing. */
export function isMeasure({ start, end }: Span, { text }: Mentions): boolean {
  const [before, written] = [text.slice(Math.max(0, start - 8), start), text.slice(start, end)];
  const isYear = /^(?:19|20)\d\d$/.test(written) && /\b(?:in|since|from|until|year) $/i.test(before);
  return (
    isYear ||
    (/\bat $/i.test(before) && /^(?:1?\d|2[0-3])$/.test(written)) ||
    /[$€£¥]\s?$|\b(?:spent|costs?) $/i.test(before) ||
    (/\bpaid $/i.test(before) && /^ (?:for|on)\b/.test(text.slice(end, end + 5))) ||
    /[.,%]/.test(written) ||
    measured.test(text.slice(end, end + 10))
  );
}

/** The words that have the shape of a field's values: addresses for an address, codes for an id. */
export function codesFor(field: Field, mentions: Mentions): Mention[] {
  const isAddress = field.shape.format === "email" || /\be ?mail(?: address)?$/.test(nameOf(field));
  if (!isAddress && !isIdentifier(field)) return [];
  const shape = isAddress ? /^\S+@\S+\.\S+$/ : /^(?=.*\d)[\w.:/-]+$/;
  const written = mentions.words
    .map((span) => (mentions.at(span).startsWith("#") ? { ...span, start: span.start + 1 } : span))
    .filter((span) => shape.test(mentions.at(span)) && !mentions.inMoment(span))
    .filter((span) => !/^\d+(?:st|nd|rd|th|am|pm)$/.test(mentions.at(span)))
    .filter((span) => !/^\d+(?:\.\d+)?$/.test(mentions.at(span)) || !isMeasure(span, mentions))
    .filter((span) => !mentions.splitsNumber(span))
    .map((span) => ({ ...span, value: mentions.at(span) }));
  const spoken = mentions.numbers.flatMap(({ start, end, digits }) =>
    digits && !isAddress && !isMeasure({ start, end }, mentions)
      ? { start, end, value: digits, converted: true }
      : [],
  );
  const codes = [...written, ...spoken];
  const example = exampleShape(field);
  const lettered = codes.filter(({ value }) => /\p{L}/u.test(value));
  const alike = codes.filter(({ value }) => example?.test(value));
  // A bare number will not do where the example has letters, nor will a short one, unless it stands after the field's name.
  const plain = codes.filter(
    (each) => isLabelled(field, each, mentions) || (!example && each.value.length > 2),
  );
  return [alike, lettered].find(({ length }) => length > 0) ?? plain;
}

/** How an id starts and goes on, if its description has an example such as "RX-1234". */
export function exampleShape({ shape }: Field): RegExp | undefined {
  const [, example] =
    /\b(?:like|e\.g\.,?|such as) ['"]?([\w.-]*\d[\w.-]*\w|\d\w)/i.exec(shape.description ?? "") ?? [];
  if (!example || /^\d+$/.test(example)) return undefined;
  const [prefix = ""] = /^[a-z]+[-_]?/i.exec(example) ?? [];
  return new RegExp(prefix ? `^${prefix}\\w` : example.includes(".") ? "^v?\\d+\\." : "^\\d+[a-z]", "i");
}

function listedFor({ path, shape }: Field, mentions: Mentions): Mention[] {
  // A description often lists its values, in quotes.
  const quoted = new Mentions(shape.description ?? "");
  const listed =
    shape.enum ?? (quoted.quotations.length > 1 ? quoted.quotations.map((span) => quoted.at(span)) : []);
  const few = listed.length > 0;
  const lowered = mentions.text.toLowerCase();
  const found = (few ? listed : /currency/i.test(path.at(-1) ?? "") ? currencyCodes() : []).flatMap(
    (value) => {
      // Of all the world's codes, some are ordinary words in lower case.
      const literal = few || mentions.text.includes(value as string) ? [value] : [];
      const names = spokenNames(value, few).filter((name) => lowered.includes(name.toLowerCase()));
      const places = [...literal, ...names].flatMap((spelling) => mentions.findAll(spelling));
      const loose =
        few && places.length === 0 ? (mentions.findLoosely(value) ?? shortFor(value, mentions) ?? []) : [];
      return places
        .concat(loose)
        .map(({ start, end }) => ({ start, end, value, converted: names.length > 0 }));
    },
  );
  // "Canadian dollars" is not "dollars".
  return found.filter(
    (each) =>
      !found.some((other) => overlaps(each, other) && other.end - other.start > each.end - each.start),
  );
}

/** A word that a listed value starts with, as "prod" is for "production". */
function shortFor(value: unknown, mentions: Mentions): Span | undefined {
  const whole = String(value).toLowerCase();
  return mentions.words.find(
    (span) =>
      span.end - span.start >= 4 && !whole.includes(" ") && whole.startsWith(mentions.at(span).toLowerCase()),
  );
}

function numbersFor(field: Field, mentions: Mentions): Mention[] {
  const description = field.shape.description ?? "";
  const fits = (value: unknown): boolean =>
    typesOf(field.shape).includes("number") || Number.isInteger(value);
  const inPercent = /percent|%/i.test(description) && !/decimal|fraction/i.test(description);
  const durations = durationsIn(mentions, field).flatMap((each) =>
    fits(each.value) ? [{ ...each, converted: true }] : [],
  );
  const plain = mentions.numbers
    .filter((each) => !each.inCode && !mentions.inMoment(each) && !(each.inRun && isIdentifier(field)))
    .filter(
      (each) =>
        !isIdentifier(field) ||
        isLabelled(field, each, mentions) ||
        !((each.inWords && !each.digits) || isMeasure(each, mentions)),
    )
    .toSorted((a, b) => Number(a.inWords) - Number(b.inWords))
    .flatMap(({ start, end, values, percent, digits }) => {
      const fitting = values.filter(fits);
      // "2 million" is 2 only where the field counts in millions.
      const unscaled = percent ? inPercent : /thousands|[mb]illions/i.test(description);
      const spelled = digits && isIdentifier(field) ? { converted: true } : {};
      return fitting.length > 0 ? [{ start, end, value: fitting.at(unscaled ? -1 : 0), ...spelled }] : [];
    });
  return [...durations, ...plain.filter((each) => !durations.some((duration) => overlaps(duration, each)))];
}
