import type { Message } from "./message.ts";

/** Of a text with more than `maxCharacters`, the two ends, where a request stands beside a pasted document. */
export function ends(text: string, maxCharacters: number): string {
  if (text.length <= maxCharacters) return text;
  return `${text.slice(0, maxCharacters / 2)} … ${text.slice(-maxCharacters / 2)}`.toWellFormed();
}

/** The system prompt, and the conversation from the start of its last few exchanges, with long texts cut. */
export function excerptOf(messages: readonly Message[], exchanges: number, maxCharacters: number): Message[] {
  const starts = messages.flatMap(({ role }, at) => (role === "user" ? at : []));
  const from = starts.at(-exchanges) ?? 0;
  return messages
    .filter(({ role }, at) => at >= from || (at === 0 && role === "system"))
    .map((message) => ({ ...message, content: ends(message.content, maxCharacters) }));
}
