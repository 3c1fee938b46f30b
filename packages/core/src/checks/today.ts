import type { ModelRequest } from "../model/model.ts";
import { withSystemPrompt } from "../model/system-messages.ts";

const dateSchema = /(?<![a-z])[Dd]ate|[a-z]Date|YYYY|8601/;

/** The day in the time zone of the offset that `now` has, or else of this device. */
function dayOf(now: string | undefined): Date {
  const [, wallClock] = /^(.*T.*)[+-]\d\d:\d\d$/.exec(now ?? "") ?? [];
  if (wallClock) return new Date(`${wallClock}Z`);
  const moment = now ? new Date(now) : new Date();
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
}

/**
 * The request with today's date in its system prompt, if a tool takes a date and the model could not know it. The time
 * is left out, since it would void the cached prefix every minute.
 */
export function withToday(request: ModelRequest): ModelRequest {
  const { messages, tools, now } = request;
  // What comes after the first reply must not change the start of the prompt, which is cached.
  const firstReply = messages.findIndex(({ role }) => role === "assistant");
  const opening = firstReply < 0 ? messages : messages.slice(0, firstReply);
  const isKnown =
    !now && opening.some(({ role, content }) => role === "system" && /\b20\d\d\b/.test(content));
  if (isKnown || !tools.some(({ parameters }) => dateSchema.test(JSON.stringify(parameters)))) return request;
  const day = dayOf(now);
  const weekday = day.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
  const today = {
    role: "system",
    content: `Today is ${weekday} ${day.toISOString().slice(0, 10)}.`,
  } as const;
  const at = messages[0]?.role === "system" ? 1 : 0;
  return { ...request, messages: withSystemPrompt(messages.toSpliced(at, 0, today)) };
}
