import type { Engine, ToolCall } from "@gerbil/core";
import { newId } from "@gerbil/core/internal";
import { wireUsage } from "../wire/shapes.ts";
import { complete } from "./complete.ts";
import { eventStream, type Send } from "./event-stream.ts";
import type { Exchange } from "./exchange.ts";
import type { ChatRequest } from "./read-chat.ts";

function heading({ info }: Engine, object: string): object {
  return { id: newId("chatcmpl"), object, created: Math.floor(Date.now() / 1000), model: info.model };
}

function callFor({ tools }: ChatRequest, call: ToolCall): object {
  const { name, namespace, custom, input } = tools.toClient(call);
  const named = { name, ...(namespace && { namespace }) };
  return custom
    ? { id: call.id, type: "custom", custom: { ...named, input } }
    : { id: call.id, type: "function", function: { ...named, arguments: input } };
}

export function chatCompletions(chat: ChatRequest, exchange: Exchange): Promise<Response> {
  if (chat.stream) return streamed(chat, exchange);
  return exchange.withEngine(async (engine, signal) => {
    const { text, reasoning, toolCalls, finishReason, usage } = await complete(engine, chat, { signal });
    const message = {
      role: "assistant",
      content: text,
      ...(toolCalls.length > 0 && {
        content: text || null,
        tool_calls: toolCalls.map((call) => callFor(chat, call)),
      }),
      refusal: null,
      ...(reasoning && { reasoning_content: reasoning }),
    };
    return Response.json({
      ...heading(engine, "chat.completion"),
      choices: [{ index: 0, message, logprobs: null, finish_reason: finishReason }],
      usage: wireUsage(usage),
    });
  });
}

function streamed(chat: ChatRequest, exchange: Exchange): Promise<Response> {
  const write = async (engine: Engine, signal: AbortSignal, send: Send): Promise<void> => {
    const head = heading(engine, "chat.completion.chunk");
    let began = false;
    const sendDelta = (delta: object, reason: string | null = null): void => {
      if (!began) {
        began = true;
        sendDelta({ role: "assistant", content: "" });
      }
      send({ ...head, choices: [{ index: 0, delta, finish_reason: reason }] });
    };
    const { toolCalls, finishReason, usage } = await complete(engine, chat, {
      signal,
      onEvent(event) {
        if (event.type === "text") sendDelta({ content: event.text });
        else if (event.type === "reasoning") sendDelta({ reasoning_content: event.text });
      },
    });
    for (const [index, call] of toolCalls.entries())
      sendDelta({ tool_calls: [{ index, ...callFor(chat, call) }] });
    sendDelta({}, finishReason);
    if (chat.streamUsage) send({ ...head, choices: [], usage: wireUsage(usage) });
    send("[DONE]");
  };
  return eventStream(exchange, write, ({ body }, send) => send(body));
}
