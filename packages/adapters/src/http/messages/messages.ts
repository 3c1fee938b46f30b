import type { Engine, FinishReason, Usage } from "@gerbil/core";
import { newId } from "@gerbil/core/internal";
import { type Block, writeBlocks } from "../blocks.ts";
import { eventStream, type Send } from "../event-stream.ts";
import type { Exchange } from "../exchange.ts";
import type { HttpError } from "../http-error.ts";
import type { ChatRequest } from "../read-chat.ts";
import { lostThread } from "./read-request.ts";

const errorTypes: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
};
const stopReasons: Partial<Record<FinishReason, string>> = {
  stop: "end_turn",
  length: "max_tokens",
  tool_calls: "tool_use",
};

/** A failure as Anthropic's clients expect one. */
export function messagesError({ status, message, body }: HttpError): { type: "error"; error: object } {
  const details = body.error.code === lostThread && { details: { error_code: lostThread } };
  return {
    type: "error",
    error: {
      type: errorTypes[status] ?? (status < 500 ? "invalid_request_error" : "api_error"),
      message,
      ...details,
    },
  };
}

function contentOf(block: Block, done: boolean): object {
  if (block.type === "call")
    return {
      type: "tool_use",
      id: block.call.id,
      name: block.call.name,
      input: (done && block.call.args) || {},
    };
  return block.type === "text"
    ? { type: "text", text: block.text }
    : { type: "thinking", thinking: block.text, signature: "" };
}

function deltaOf({ type }: Block, text: string): object {
  if (type === "call") return { type: "input_json_delta", partial_json: text };
  return type === "text" ? { type: "text_delta", text } : { type: "thinking_delta", thinking: text };
}

/** In this protocol, cached tokens are not among the input tokens. */
function usageOf({ inputTokens, cachedTokens, outputTokens }: Usage): object {
  return {
    input_tokens: inputTokens - cachedTokens,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: cachedTokens,
    output_tokens: outputTokens,
  };
}

/** One turn in Anthropic's Messages API. */
export function messages(chat: ChatRequest, exchange: Exchange): Promise<Response> {
  const respond = async (engine: Engine, signal: AbortSignal, sendEvent: Send): Promise<object> => {
    const begun = {
      id: newId("msg"),
      type: "message",
      role: "assistant",
      model: engine.info.model,
      content: [],
      stop_reason: null,
      stop_sequence: null,
      usage: usageOf({ inputTokens: 0, cachedTokens: 0, outputTokens: 0 }),
    };
    let began = false;
    const send: Send = (event) => {
      if (!began) sendEvent({ type: "message_start", message: begun });
      began = true;
      sendEvent(event);
    };
    const content: object[] = [];
    const result = await writeBlocks(engine, chat, signal, {
      open: (block, index) =>
        send({ type: "content_block_start", index, content_block: contentOf(block, false) }),
      add: (block, text, index) => send({ type: "content_block_delta", index, delta: deltaOf(block, text) }),
      close(block, index) {
        content.push(contentOf(block, true));
        send({ type: "content_block_stop", index });
      },
    });
    const stopped = result.finishReason === "stop" ? result.stopSequence : undefined;
    const delta = {
      stop_reason: stopped ? "stop_sequence" : stopReasons[result.finishReason],
      stop_sequence: stopped ?? null,
    };
    const usage = usageOf(result.usage);
    send({ type: "message_delta", delta, usage });
    send({ type: "message_stop" });
    return { ...begun, ...delta, content, usage };
  };
  if (!chat.stream)
    return exchange.withEngine(async (engine, signal) =>
      Response.json(await respond(engine, signal, () => {})),
    );
  return eventStream(
    exchange,
    async (engine, signal, send) => void (await respond(engine, signal, send)),
    (error, send) => send(messagesError(error)),
  );
}
