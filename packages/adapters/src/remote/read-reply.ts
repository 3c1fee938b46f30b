import type { ModelEvent } from "@gerbil/core";
import type { WireUsage } from "../wire/shapes.ts";
import { CallFragments, type Fragment } from "./call-fragments.ts";
import { Failure, readJson } from "./failure.ts";

interface Delta {
  content?: unknown;
  refusal?: unknown;
  reasoning_content?: unknown;
  reasoning?: unknown;
  tool_calls?: (Fragment | null)[] | null;
}

interface Chunk {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null }[];
  usage?: Partial<WireUsage> | null;
  /** llama-server's own count of cached tokens. */
  timings?: { cache_n?: number };
}

/** Turns a completion, streamed or whole, into a turn's events. Calls come last, once they are complete. */
export async function* readReply(
  data: AsyncIterable<string>,
  innerName: (name: string) => string,
  /** Gets the prompt's reported tokens, if any, and gives the count to show. */
  settleInput: (reported: number | undefined) => number,
): AsyncGenerator<ModelEvent> {
  const calls = new CallFragments();
  let reason: string | undefined;
  let usage: Chunk["usage"];
  let cached: number | undefined;
  let deltas = 0;
  try {
    for await (const text of data) {
      if (text.trim() === "[DONE]") {
        reason ??= "stop";
        break;
      }
      const chunk: Chunk = readJson(text);
      const choice = chunk.choices?.[0];
      const delta = choice?.delta ?? choice?.message ?? {};
      usage = chunk.usage ?? usage;
      cached = usage?.prompt_tokens_details?.cached_tokens ?? chunk.timings?.cache_n ?? cached;
      reason = choice?.finish_reason || reason || (choice?.message ? "stop" : undefined);
      const said = {
        reasoning: delta.reasoning_content || delta.reasoning,
        text: delta.content || delta.refusal,
      };
      const fragments = Array.isArray(delta.tool_calls) ? delta.tool_calls : [];
      if (said.reasoning || said.text || fragments.length > 0) deltas++;
      for (const type of ["reasoning", "text"] as const) {
        const piece = said[type];
        if (piece && typeof piece === "string") yield { type, text: piece };
      }
      for (const [index, fragment] of fragments.entries())
        calls.add(choice?.delta ? (fragment ?? {}) : { ...fragment, index });
    }
    if (!reason) throw new Failure("ended its reply before it was complete.", { passing: true });
  } catch (error) {
    // Pieces of calls are output too, though none has been passed on.
    throw error instanceof Failure && deltas > 0 ? new Failure(error.message, { code: error.code }) : error;
  }
  const cutOff = ["length", "content_filter", "abort", "error"].includes(reason);
  yield* calls.finish(cutOff, innerName);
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
