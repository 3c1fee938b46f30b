import type { TimeMention } from "./dates.ts";
import { type Field, fieldsOf } from "./field.ts";
import { type Mention, type Mentions, overlaps } from "./mentions.ts";
import type { Span } from "./numbers.ts";
import { nameOf } from "./roles.ts";

const halfOfDay = /\d ?[ap]\.?m\b|\b(?:tonight|evening|afternoon)\b/i;

/** The part of a time of day that a number takes. "Hours" is a length of time, and "per hour" a rate. */
export function clockPartOf(field: Field): "hour" | "minute" | undefined {
  const [, part] = /(?<!\bper )\b(hour|minute)(?: of (?:the )?day)?$/.exec(nameOf(field)) ?? [];
  return field.kind === "number" ? (part as "hour" | "minute" | undefined) : undefined;
}

/** The hours or the minutes of the times that a text names, each with a place of its own. */
export function clockPartsFor(field: Field, mentions: Mentions): Mention[] {
  const part = clockPartOf(field);
  if (!part) return [];
  const hasMinute = fieldsOf(field.root).some((each) => clockPartOf(each) === "minute");
  return mentions.moments.times.flatMap((time) => {
    const [hourPlace, minutePlace] = hasMinute ? placesIn(time, mentions) : [time];
    if (part === "minute")
      return minutePlace ? [{ ...minutePlace, value: time.minute, converted: true }] : [];
    // The hour alone would be another time than 10:30.
    if (time.minute > 0 && !hasMinute) return [];
    const { start, end } = hourPlace;
    return hoursOf(time, field, mentions).map((value) => ({ start, end, value, converted: true }));
  });
}

function placesIn(time: TimeMention, mentions: Mentions): [hour: Span, minute?: Span] {
  const { start, end } = time;
  const written = mentions.at(time);
  const [colon, past] = [written.search(/(?<=\d)[:.]\d/), written.search(/ (?:past|to) /i)];
  const cut = (at: number): [Span, Span] => [
    { start, end: start + at },
    { start: start + at + 1, end },
  ];
  return colon >= 0 ? cut(colon) : past >= 0 ? (cut(past).reverse() as [Span, Span]) : [time];
}

/** "At 6" may be meant as it is written, and a field that ends at 12 takes 3 for "3pm". */
function hoursOf(time: TimeMention, { shape }: Field, mentions: Mentions): number[] {
  const { minimum = 0, maximum = 24 } = shape;
  const [hour = 0] = time.hours;
  const isPlain = mentions.numbers.some(
    (number) => overlaps(number, time) && number.values.includes(hour - 12),
  );
  const hours = isPlain && !halfOfDay.test(mentions.text) ? [hour - 12, hour] : time.hours;
  const onDial = maximum === 12 ? hours.map((each) => each % 12 || 12) : hours;
  return [...new Set(onDial)].filter((each) => each >= minimum && each <= maximum);
}
