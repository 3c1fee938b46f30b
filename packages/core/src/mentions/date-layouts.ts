import type { JsonSchema } from "../schema/json-schema.ts";
import type { Day, Moments } from "./dates.ts";
import type { Mention } from "./mentions.ts";
import type { Span } from "./numbers.ts";

const part = "(y{2,4}|year|mm|month|dd|day)";
const layout = new RegExp(String.raw`\b${part}([-/.])${part}\2${part}\b`, "i");

/** The parts and the separator of the dates that a schema asks for, if it asks for any. */
export function dateLayout({
  format,
  description = "",
}: JsonSchema): { parts: string[]; separator: string } | undefined {
  const [, first, separator = "", ...others] =
    layout.exec(format === "date" ? "yyyy-mm-dd" : description) ?? [];
  return first ? { parts: [first, ...others], separator } : undefined;
}

/** Whether a schema asks for a time of day alone. */
export function isClockTime(schema: JsonSchema): boolean {
  if (schema.format === "time") return true;
  return /\bhh:mm\b(?!:)/i.test(schema.description ?? "") && !dateLayout(schema);
}

/** How a schema wants a day and a time written together, if it does. */
export function dateTimeLayout({
  format,
  description = "",
}: JsonSchema): { joint: string; seconds: boolean; zoned: boolean } | undefined {
  if (format === "date-time") return { joint: "T", seconds: true, zoned: true };
  const [, joint, seconds, zone] =
    /(?:yyyy-mm-dd|\d{4}-\d\d-\d\d)([T ])(?:hh:mm|\d\d:\d\d)(:ss|:\d\d)?(Z|[+±-]\w\w:)?/i.exec(description) ??
    [];
  return joint ? { joint: joint.toUpperCase(), seconds: Boolean(seconds), zoned: Boolean(zone) } : undefined;
}

const pad = (value: number): string => String(value).padStart(2, "0");

/** A day in the layout that a schema asks for. */
export function layOut({ year, month, day }: Day, schema: JsonSchema): string | undefined {
  const values: Record<string, number> = { y: year, m: month, d: day };
  const wanted = dateLayout(schema);
  return wanted?.parts
    .map((name) => pad(values[name.charAt(0).toLowerCase()] as number))
    .join(wanted.separator);
}

/** Dates or times in the layout that a schema asks for. Empty if it asks for none. */
export function momentsFor({ dates, times, today, zone }: Moments, schema: JsonSchema): Mention[] {
  const both = dateTimeLayout(schema);
  if (!both && !isClockTime(schema))
    return dates.flatMap(({ start, end, ...day }) => {
      const value = layOut(day, schema);
      return value ? { start, end, value, converted: true } : [];
    });
  return times.flatMap(({ start, end, hours, minute }) => {
    const distance = (date: Span): number => Math.max(date.start - end, start - date.end);
    const day = dates.toSorted((a, b) => distance(a) - distance(b))[0] ?? (today as Day);
    return hours.map((hour) => {
      const time = `${pad(hour)}:${pad(minute)}`;
      const offset = zone ?? localZone(new Date(day.year, day.month - 1, day.day, hour));
      if (!both)
        return {
          start,
          end,
          value: schema.format === "time" ? `${time}:00${offset}` : time,
          converted: true,
        };
      const value = `${layOut(day, { format: "date" })}${both.joint}${time}${both.seconds ? ":00" : ""}${both.zoned ? offset : ""}`;
      return { start, end, value, converted: true };
    });
  });
}

function localZone(date: Date): string {
  const minutes = Math.abs(date.getTimezoneOffset());
  return minutes === 0
    ? "Z"
    : `${date.getTimezoneOffset() > 0 ? "-" : "+"}${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
}
