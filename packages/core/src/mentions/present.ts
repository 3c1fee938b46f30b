/** The wall clock's time, and its offset from UTC if that is not this device's. */
export interface Present {
  date: Date;
  zone?: string;
}

/** The moment that "tomorrow" is counted from: the given one, else the date that the system prompt gives as today's, else the clock's. */
export async function presentOf(now: string | undefined, system: string): Promise<Present> {
  if (now) {
    const [, wallClock = now, zone] = /^(.*T.*)([+-]\d\d:\d\d)$/.exec(now) ?? [];
    return { date: new Date(wallClock), zone };
  }
  const { strict } = await import("chrono-node");
  const stated = strict
    .parse(system)
    .find(
      ({ start, index }) =>
        start.isCertain("year") &&
        start.isCertain("day") &&
        /\b(?:today|now|current\w*|it is|it's|hoy|heute|aujourd'hui)\b[^.]*$|(?:^|[.\n]\s*)(?:(?:the )?date(?: is|:) ?)?$/i.test(
          system.slice(0, index).slice(-40),
        ),
    );
  return { date: stated?.start.date() ?? new Date() };
}
