import type { Message } from "../model/message.ts";

const note = "\n\n(No more tools can be called. Answer now.)";

/** The note rides on the newest result, which the model has not read yet, so no cached token is lost. */
export function urgeAnswer(messages: Message[]): Message[] {
  const newest = messages.at(-1);
  return newest?.role === "tool"
    ? messages.with(-1, { ...newest, content: newest.content + note })
    : messages;
}

/** A result as its tool gave it. A guided model makes no call by itself, and would only repeat the note. */
export function withoutUrging(result: string): string {
  return result.endsWith(note) ? result.slice(0, -note.length) : result;
}
