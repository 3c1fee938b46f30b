import type { Message } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import { withSystemPrompt } from "../model/system-messages.ts";

const dateSchema = /(?<![a-z])[Dd]ate|[a-z]Date|YYYY|8601/;
const year = /\b20\d\d\b/;

/** The day in the time zone of the offset that `now` has, or else of this device. */
function dayOf(now: string | undefined): Date {
  const [, wallClock] = /^(.*T.*)[+-]\d\d:\d\d$/.exec(now ?? "") ?? [];
  if (wallClock) return new Date(`${wallClock}Z`);
  const moment = now ? new Date(now) : new Date();
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
}

/**
 * The conversation with today's date in its system prompt, if `now` is given. With `byDefault`, also if a tool takes a
 * date and the system prompt names no year. The time is left out, since it would void the cached prefix every minute.
 */
export function withToday({ messages, tools, now }: ModelRequest, byDefault: boolean): Message[] {
  const system = messages[0]?.role === "system" ? messages[0].content : "";
  const isNeeded =
    byDefault &&
    !year.test(system) &&
    tools.some(({ parameters }) => dateSchema.test(JSON.stringify(parameters)));
  if (!now && !isNeeded) return messages;
  const day = dayOf(now);
  const content = `Today is ${day.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" })} ${day.toISOString().slice(0, 10)}.`;
  return withSystemPrompt(messages.toSpliced(system ? 1 : 0, 0, { role: "system", content }));
}
