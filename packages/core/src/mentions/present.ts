/** The wall clock's time, and its offset from UTC if that is not this device's. */
export interface Present {
  date: Date;
  zone?: string;
}

const today = String.raw`\b(?:today|now|current(?:ly| date| time| day)\w*|it is|it's|hoy|heute|aujourd'hui)\b`;
/** What may stand before today's date, the plainest first. */
const cues = [
  new RegExp(`${today}[^.]{0,20}$`, "i"),
  new RegExp(`${today}[^.]*$`, "i"),
  /(?:^|[.\n]\s*)(?:(?:the )?date(?: is|:) ?)?$/i,
];

/** The moment that "tomorrow" is counted from: the given one, else the date that the system prompt gives as today's, else the clock's. */
export async function presentOf(now: string | undefined, system: string): Promise<Present> {
  if (now) {
    const [, wallClock = now, zone] = /^(.*T.*)([+-]\d\d:\d\d)$/.exec(now) ?? [];
    return { date: new Date(wallClock), zone };
  }
  const { strict } = await import("chrono-node");
  const dates = strict.parse(system).filter(({ start }) => start.isCertain("year") && start.isCertain("day"));
  // Of several dates, the one that is most plainly called today's counts.
  const [stated] = cues.flatMap((cue) =>
    dates.filter(({ index }) => cue.test(system.slice(0, index).slice(-40))),
  );
  return { date: stated?.start.date() ?? new Date() };
}
