import type { App, Chat } from "./chats.ts";
import type { Random } from "./random.ts";

const dayMs = 86_400_000;
const iso = (day: number): string => new Date(day * dayMs).toISOString().slice(0, 10);
const spell = (day: number, locale: string, options: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }).format(day * dayMs);

/** A day near `today`, and how a speaker of the language might name it. */
function nearbyDay(
  today: number,
  sign: number,
  language: string,
  random: Random,
): [day: number, phrase: string] {
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const way = random.next();
  if (way < 0.5) {
    const day = today + sign * random.between(1, 6);
    const weekday = spell(day, language, { weekday: "long" });
    return [day, random.chance(0.5) ? weekday.toLowerCase() : weekday];
  }
  if (way < 0.8) {
    const days = sign * random.pick([0, 1, 1, 1, 1, 2, 2, 3, 4, 5, 10]);
    return [today + days, relative.format(days, "day")];
  }
  if (way < 0.84) return [today + sign * 14, relative.format(sign * 2, "week")];
  const day = today + sign * random.between(2, 70);
  const locale = language === "en" ? random.pick(["en-GB", "en-US"]) : language;
  return [day, spell(day, locale, { day: "numeric", month: random.pick(["long", "short"]) })];
}

/** An application of data/dates on a random day, with its placeholders filled in. */
export function fillDates(app: App, random: Random): App {
  const today = random.between(Date.UTC(2025, 0) / dayMs, Date.UTC(2031, 0) / dayMs);
  const stated = random.chance(0.75)
    ? `${spell(today, "en", { weekday: "long" })} ${iso(today)}`
    : spell(today, random.pick(["en-GB", "en-US"]), { dateStyle: "full" });
  const chats = app.chats.map((chat): Chat => {
    const [when, language = "en"] = chat.kind.split(" ");
    const [day, phrase] = nearbyDay(today, when === "past" ? -1 : 1, language, random);
    const text = JSON.stringify({ ...chat, kind: "date" });
    return JSON.parse(
      text.replaceAll("{today}", stated).replaceAll("{day}", phrase).replaceAll("{date}", iso(day)),
    );
  });
  return { ...app, chats };
}
