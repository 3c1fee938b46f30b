import type { Message } from "./message.ts";

const hint = "\n\n(No more tools can be called. Answer now.)";

/** Asks for the final answer. The hint is appended to the newest result, which the model has not read yet, so no cached token is lost. */
export function withFinalAnswerHint(messages: Message[]): Message[] {
  const newest = messages.at(-1);
  return newest?.role === "tool"
    ? messages.with(-1, { ...newest, content: newest.content + hint })
    : messages;
}

/** A result as its tool gave it. */
export function withoutFinalAnswerHint(result: string): string {
  return result.endsWith(hint) ? result.slice(0, -hint.length) : result;
}
