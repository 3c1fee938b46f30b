import { typesOf } from "../schema/json-schema.ts";
import { datesIn } from "./dates.ts";
import { durationsIn } from "./durations.ts";
import type { Field } from "./field.ts";
import { type Mention, Mentions, overlaps } from "./mentions.ts";

/** What the request offers for a field whose values can be found without the model. */
export function candidatesFor(field: Field, mentions: Mentions): Mention[] {
  if (field.kind === "numbers") return mentions.numberLists();
  return field.kind === "number"
    ? numbersFor(field, mentions)
    : [...datesIn(mentions.text, field.shape), ...listedFor(field, mentions)];
}

function listedFor({ shape }: Field, mentions: Mentions): Mention[] {
  // A description often lists its values, in quotes.
  const quoted = new Mentions(shape.description ?? "");
  const values =
    shape.enum ?? (quoted.quotations.length > 1 ? quoted.quotations.map((span) => quoted.at(span)) : []);
  return values.flatMap((value) => {
    const places = mentions.findAll(value);
    return (places.length > 0 ? places : [mentions.findLoosely(value) ?? []].flat()).map(
      ({ start, end }) => ({ start, end, value }),
    );
  });
}

function numbersFor(field: Field, mentions: Mentions): Mention[] {
  const description = field.shape.description ?? "";
  const fits = (value: unknown): boolean =>
    typesOf(field.shape).includes("number") || Number.isInteger(value);
  const inPercent = /percent|%/i.test(description) && !/decimal|fraction/i.test(description);
  const durations = durationsIn(mentions, field).flatMap((each) =>
    fits(each.value) ? [{ ...each, converted: true }] : [],
  );
  const plain = mentions.numbers.flatMap(({ start, end, values, percent }) => {
    const fitting = values.filter(fits);
    // "2 million" is 2 only where the field counts in millions.
    const unscaled = percent ? inPercent : /thousands|[mb]illions/i.test(description);
    return fitting.length > 0 ? [{ start, end, value: fitting.at(unscaled ? -1 : 0) }] : [];
  });
  return [...durations, ...plain.filter((each) => !durations.some((duration) => overlaps(duration, each)))];
}
