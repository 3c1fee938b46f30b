import type { ModelEvent } from "@gerbil/core";
import { isRecord } from "@gerbil/core/internal";
import type { NameMap } from "../tools/name-map.ts";
import type { WireUsage } from "../wire/shapes.ts";
import { CallFragments, type Fragment } from "./call-fragments.ts";
import { Failure, readJson, refusal } from "./failure.ts";
import { addFields, providerData } from "./provider-data.ts";

interface Delta {
  content?: unknown;
  refusal?: unknown;
  reasoning_content?: unknown;
  reasoning?: unknown;
  thinking?: unknown;
  reasoning_details?: unknown;
  /** The form before `tool_calls`. */
  function_call?: Fragment["function"] | null;
  tool_calls?: (Fragment | null)[] | null;
}

interface Chunk {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null; error?: unknown }[];
  /** With no `choices`, these tell of a failure. */
  message?: unknown;
  detail?: unknown;
  errors?: unknown[];
  base_resp?: { status_code?: number };
  usage?: Partial<WireUsage> | null;
  /** llama-server's own count of cached tokens. */
  timings?: { cache_n?: number };
}

const cutOffReasons = /length|max_tokens|context|content_filter|safety|recitation|blocklist|prohibited/i;
const failureReasons = /error|abort|cancel|timeout|insufficient|malformed/i;

function failureIn({ choices, message, detail, errors, base_resp: status }: Chunk): unknown {
  if (status?.status_code) return status;
  return choices?.[0] ? choices[0].error : (typeof message === "string" && message) || detail || errors?.[0];
}

/** The text and the reasoning in content that is text, or a list of parts that may nest. */
function piecesOf(content: unknown, type: "text" | "reasoning"): { type: typeof type; text: string }[] {
  if (typeof content === "string") return content ? [{ type, text: content }] : [];
  if (Array.isArray(content)) return content.flatMap((part) => piecesOf(part, type));
  if (!isRecord(content)) return [];
  const inner = content.text ?? content.thinking ?? content.reasoning ?? content.summary ?? content.refusal;
  return piecesOf(inner, /think|reason/.test(String(content.type)) ? "reasoning" : type);
}

interface ReplyContext {
  model: string;
  names: NameMap;
  tools: readonly { name: string }[];
  /** Gets the prompt's reported tokens, if any, and gives the count to show. */
  settleInput(reported: number | undefined): number;
}

/** Turns a completion, streamed or whole, into a turn's events. Calls come last, once they are complete. */
export async function* readReply(
  data: AsyncIterable<string>,
  { model, names, tools, settleInput }: ReplyContext,
): AsyncGenerator<ModelEvent> {
  const calls = new CallFragments((outer) => tools.some(({ name }) => name === names.inner(outer)));
  const fields = {};
  let reason: string | undefined;
  let usage: Chunk["usage"];
  let cached: number | undefined;
  let deltas = 0;
  try {
    for await (const text of data) {
      if (text.trim() === "[DONE]") {
        // Some servers end so, and with no word, when the prompt is too long.
        if (!reason && deltas === 0)
          throw new Failure("sent an empty reply. The prompt may be too long for it; its log may say.");
        reason ??= "stop";
        break;
      }
      const chunk: Chunk = readJson(text);
      const choice = chunk.choices?.[0];
      const failure = failureIn(chunk);
      if (failure) throw refusal(JSON.stringify(failure));
      if (failureReasons.test(choice?.finish_reason ?? ""))
        throw new Failure(`broke off its reply with the finish reason "${choice?.finish_reason}".`, {
          passing: true,
        });
      // Some servers close a stream with the whole message again.
      const isDelta = Object.values(choice?.delta ?? {}).some(Boolean) || deltas > 0;
      const delta = (isDelta ? choice?.delta : choice?.message) ?? {};
      usage = chunk.usage ?? usage;
      cached = usage?.prompt_tokens_details?.cached_tokens ?? chunk.timings?.cache_n ?? cached;
      reason = choice?.finish_reason || reason || (choice?.message ? "stop" : undefined);
      const pieces = [
        ...piecesOf(
          delta.reasoning_content || delta.reasoning || delta.thinking || delta.reasoning_details,
          "reasoning",
        ),
        ...piecesOf(delta.content || delta.refusal, "text"),
      ];
      const fragments = Array.isArray(delta.tool_calls)
        ? delta.tool_calls
        : delta.function_call?.name || delta.function_call?.arguments
          ? [{ function: delta.function_call }]
          : [];
      if (pieces.length + fragments.length > 0) deltas++;
      addFields(fields, delta);
      yield* pieces;
      for (const [index, fragment] of fragments.entries())
        calls.add(isDelta ? (fragment ?? {}) : { ...fragment, index });
    }
    if (!reason) throw new Failure("ended its reply before it was complete.", { passing: true });
  } catch (error) {
    // Pieces of calls are output too, though none has been passed on.
    throw error instanceof Failure && deltas > 0 ? new Failure(error.message, { code: error.code }) : error;
  }
  const cutOff = cutOffReasons.test(reason);
  const { made, asSent } = calls.finish(cutOff, (name) => names.inner(name));
  yield* made;
  // Servers want reasoning back only in a conversation with tools.
  const wanted = tools.length > 0 && providerData(model, fields, asSent);
  if (wanted) yield { type: "provider-data", data: wanted };
  if (made.length === 0 && reason === "tool_calls")
    yield { type: "malformed-call", problem: "the server announced a call, and sent none" };
  yield {
    type: "finish",
    reason: cutOff ? "length" : "stop",
    usage: {
      inputTokens: settleInput(usage?.prompt_tokens),
      cachedTokens: cached ?? 0,
      outputTokens: usage?.completion_tokens ?? deltas,
    },
  };
}
