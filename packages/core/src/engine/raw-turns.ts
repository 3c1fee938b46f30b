import { LruCache } from "../lru-cache.ts";
import type { AssistantMessage, Message } from "../model/message.ts";
import { sortedJson } from "../sorted-json.ts";
import { withoutUndefined } from "../without-undefined.ts";

const rememberedTurns = 1024;

/** What is left of a message after a framework has kept it in a shape of its own. */
function messageKey(message: Message): string {
  const calls = (message.role === "assistant" && message.toolCalls) || [];
  return sortedJson([message.role, message.content.trim(), calls.map(({ name, args }) => [name, args])]);
}

/** FNV-1a. It only keeps conversations apart: a turn is found by its whole text. */
function extend(hash: number, message: Message): number {
  const text = messageKey(message);
  let next = hash;
  for (let at = 0; at < text.length; at++) next = Math.imul(next ^ text.charCodeAt(at), 0x01000193);
  return next;
}

/**
 * Remembers how the model wrote its turns. A history that comes back without `raw` then still hits the cache, and one
 * without `providerData` is still accepted.
 */
export class RawTurns {
  readonly #turns = new LruCache<string, Pick<AssistantMessage, "raw" | "providerData">>(rememberedTurns);
  /** By a call's id, which is random, and finds the turn even after the messages before it have changed. */
  readonly #providerData = new LruCache<string, object>(rememberedTurns);

  /** `callIds` are those of all that the model wrote, since a framework may send an invalid call back too. */
  remember(prompt: readonly Message[], turn: AssistantMessage, callIds: readonly string[]): void {
    const { raw, providerData } = turn;
    if (raw !== undefined || providerData)
      this.#turns.set(prompt.reduce(extend, 1) + messageKey(turn), { raw, providerData });
    if (providerData) for (const id of callIds) this.#providerData.set(id, providerData);
  }

  restore(messages: readonly Message[]): Message[] {
    let hash = 1;
    return messages.map((message) => {
      const known = message.role === "assistant" ? this.#turns.get(hash + messageKey(message)) : undefined;
      hash = extend(hash, message);
      if (message.role !== "assistant") return message;
      const byCall = this.#providerData.get(message.toolCalls?.[0]?.id ?? "");
      const [raw, providerData] = [
        message.raw ?? known?.raw,
        message.providerData ?? byCall ?? known?.providerData,
      ];
      return { ...message, ...withoutUndefined({ raw, providerData }) };
    });
  }
}
