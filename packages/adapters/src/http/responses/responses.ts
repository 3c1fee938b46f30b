import type { Engine, Usage } from "@gerbil/core";
import { newId } from "@gerbil/core/internal";
import { writeBlocks } from "../blocks.ts";
import { eventStream, type Send } from "../event-stream.ts";
import type { Exchange } from "../exchange.ts";
import { overflowCode } from "../overflow.ts";
import type { Body } from "../read-body.ts";
import type { ItemStore } from "./item-store.ts";
import { OutputItems } from "./output-items.ts";
import type { ResponsesRequest } from "./read-request.ts";

/** The fields that a response repeats from its request, with their defaults. */
const echoed = {
  instructions: null,
  max_output_tokens: null,
  metadata: {},
  parallel_tool_calls: true,
  previous_response_id: null,
  store: true,
  temperature: null,
  text: { format: { type: "text" } },
  tool_choice: "auto",
  tools: [],
  top_p: null,
};

function usageOf({ inputTokens, cachedTokens, outputTokens }: Usage): object {
  return {
    input_tokens: inputTokens,
    input_tokens_details: { cached_tokens: cachedTokens },
    output_tokens: outputTokens,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: inputTokens + outputTokens,
  };
}

/** One turn in OpenAI's Responses API. */
export function responses(
  request: ResponsesRequest,
  body: Body,
  stored: ItemStore,
  exchange: Exchange,
): Promise<Response> {
  const begun = {
    id: newId("resp"),
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model: "",
    status: "in_progress",
    error: null,
    incomplete_details: null,
    output: [],
    usage: null,
    ...Object.fromEntries(Object.entries(echoed).map(([name, unset]) => [name, body[name] ?? unset])),
  };
  let sent = 0;
  const numbered =
    (send: Send): Send =>
    (event) => {
      const opening =
        sent === 0
          ? ["created", "in_progress"].map((stage) => ({ type: `response.${stage}`, response: begun }))
          : [];
      for (const each of [...opening, event as object]) send({ ...each, sequence_number: sent++ });
    };
  const respond = async (engine: Engine, signal: AbortSignal, send: Send): Promise<object> => {
    begun.model = engine.info.model;
    const output = new OutputItems(send);
    const { finishReason, usage } = await writeBlocks(engine, request, signal, output);
    if (request.store) {
      for (const item of output.finished) stored.set(item.id, [item]);
      stored.set(begun.id, [...request.items, ...output.finished]);
    }
    const ending =
      finishReason === "length"
        ? { status: "incomplete", incomplete_details: { reason: "max_output_tokens" } }
        : { status: "completed" };
    const response = { ...begun, ...ending, output: output.finished, usage: usageOf(usage) };
    send({ type: `response.${ending.status}`, response });
    return response;
  };
  if (!request.stream)
    return exchange.withEngine(async (engine, signal) =>
      Response.json(await respond(engine, signal, () => {})),
    );
  return eventStream(
    exchange,
    async (engine, signal, send) => void (await respond(engine, signal, numbered(send))),
    ({ body: { error } }, send) => {
      const { code, message, param } = error;
      // The reference puts the fields in the event, and clients look for them in its `error`.
      numbered(send)({ type: "error", code, message, param, error });
      numbered(send)({
        type: "response.failed",
        response: { ...begun, status: "failed", error: { code, message } },
      });
    },
    // Codex looks for an overflow only in `response.failed`.
    ({ body }) => body.error.code === overflowCode,
  );
}
