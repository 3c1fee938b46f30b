import { clockPartOf } from "./clock-parts.ts";
import { dateLayout, dateTimeLayout, isClockTime } from "./date-layouts.ts";
import { findMoments, hoursFor, type TimeMention } from "./dates.ts";
import type { Field } from "./field.ts";
import { Mentions, overlaps } from "./mentions.ts";
import { numbersIn } from "./numbers.ts";
import type { Present } from "./present.ts";
import { isIdentifier } from "./roles.ts";

const mayBeDated = /\d(?:st|nd|rd|th|[-/:]\d| ?[ap]m)|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;

/** What a text says for these fields. Dates and times are looked for only if a field takes one, or might for an id. */
export async function readMentions(
  text: string,
  fields: readonly Field[],
  present: () => Promise<Present>,
): Promise<Mentions> {
  const needsMoments = (field: Field): boolean =>
    takesMoment(field) || clockPartOf(field) === "hour" || (isIdentifier(field) && mayBeDated.test(text));
  if (!fields.some(needsMoments)) return new Mentions(text);
  const { times, ...moments } = await findMoments(text, await present());
  const spoken = spokenTimes(text);
  const others = times.filter((time) => !spoken.some((each) => overlaps(each, time)));
  return new Mentions(text, { ...moments, times: [...spoken, ...others] });
}

export function takesMoment({ shape }: Field): boolean {
  return Boolean(dateLayout(shape) ?? dateTimeLayout(shape)) || isClockTime(shape);
}

/** "half past two" and "at nine", which the date parser does not know. */
function spokenTimes(text: string): TimeMention[] {
  return numbersIn(text).flatMap(({ start, end, values: [hour = 0], inWords }) => {
    const [lead, share, side] =
      /\b(?:(half|quarter) (past|to)|at) $/i.exec(text.slice(Math.max(0, start - 14), start)) ?? [];
    if (!lead || hour > 12 || (!share && !inWords)) return [];
    const minutes = !share ? 0 : /half/i.test(share) ? 30 : 15;
    const before = side?.toLowerCase() === "to";
    const hours = hoursFor(hour, text).map((each) => each - Number(before));
    return { start: start - lead.length, end, hours, minute: before ? 60 - minutes : minutes };
  });
}
