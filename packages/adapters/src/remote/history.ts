import type { Message } from "@gerbil/core";
import type { NameMap } from "../tools/name-map.ts";
import { type WireMessage, wireMessage } from "../wire/shapes.ts";
import { isProviderData, type ProviderCall } from "./provider-data.ts";

/**
 * How a server gets earlier turns: with what it said beside them (`own`), without that (`bare`), or with a placeholder
 * where a turn has no reasoning or no signature, as one by another model has none.
 */
export type Replay = "own" | "bare" | "fill-reasoning" | "fill-signature";

/** Gemini's value for a call that it did not make. */
const noSignature = { google: { thought_signature: "skip_thought_signature_validator" } };

/** The ways that could mend a refusal with these words, the one that keeps most first. */
export function replaysFor(said: string): Replay[] {
  if (/signature/i.test(said)) return ["own", "fill-signature", "bare"];
  if (said.includes("reasoning_content")) return ["own", "fill-reasoning", "bare"];
  return /reasoning(?![_.]effort)|thinking_blocks|extra_content|provider_specific_fields/.test(said)
    ? ["own", "bare"]
    : [];
}

/** A conversation as `model` is sent it. */
export function wireHistory(
  messages: readonly Message[],
  names: NameMap,
  model: string,
  replay: Replay,
): WireMessage[] {
  /** The ids that calls are sent under, by their own. */
  const ids = new Map<string, string>();
  const taken = new Set(messages.flatMap((message) => (message.role === "tool" ? message.callId : [])));
  const wireTurn = ({ providerData, ...turn }: Extract<Message, { role: "assistant" }>): WireMessage => {
    const data = replay !== "bare" && isProviderData(providerData, model) ? providerData : undefined;
    const { tool_calls: calls, ...message } = wireMessage(turn);
    const unmatched = [...(data?.calls ?? [])];
    const sent = calls?.map((call, place) => {
      const name = names.outer(call.function.name);
      const own = take(unmatched, name);
      if (typeof own?.id === "string" && !taken.has(own.id)) ids.set(call.id, own.id);
      const id = ids.get(call.id) ?? call.id;
      taken.add(id);
      // Of a turn's calls only the first is signed, and that one may have been withheld.
      const signed = place === 0 && {
        ...(replay === "fill-signature" && { extra_content: noSignature }),
        ...data?.calls[0]?.fields,
      };
      return { ...signed, ...own?.fields, ...call, id, function: { ...call.function, name } };
    });
    return {
      ...(replay === "fill-reasoning" && { reasoning_content: "" }),
      ...data?.message,
      ...message,
      ...(sent && { tool_calls: sent }),
    };
  };
  return messages.map((message) => {
    if (message.role === "assistant") return wireTurn(message);
    return wireMessage(
      message.role === "tool" ? { ...message, callId: ids.get(message.callId) ?? message.callId } : message,
    );
  });
}

function take(calls: ProviderCall[], name: string): ProviderCall | undefined {
  const at = calls.findIndex((call) => call.name === name);
  return at < 0 ? undefined : calls.splice(at, 1)[0];
}
