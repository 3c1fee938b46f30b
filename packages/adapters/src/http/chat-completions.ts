import type { Engine } from "@gerbil/core";
import { newId } from "@gerbil/core/internal";
import { wireCall, wireMessage, wireUsage } from "../wire/shapes.ts";
import { complete } from "./complete.ts";
import type { Exchange } from "./exchange.ts";
import type { ChatRequest } from "./read-chat.ts";

function heading({ info }: Engine, object: string): object {
  return { id: newId("chatcmpl"), object, created: Math.floor(Date.now() / 1000), model: info.model };
}

export function chatCompletions(chat: ChatRequest, exchange: Exchange): Promise<Response> {
  if (chat.stream) return streamed(chat, exchange);
  return exchange.withEngine(async (engine, signal) => {
    const { text, reasoning, toolCalls, finishReason, usage } = await complete(engine, chat, { signal });
    const message = {
      ...wireMessage({ role: "assistant", content: text, toolCalls }),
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

/** The response waits for the first output, so that whatever fails before it gets its own status. */
function streamed(chat: ChatRequest, exchange: Exchange): Promise<Response> {
  return new Promise((respond, reject) => {
    const encoder = new TextEncoder();
    let stream: ReadableStreamDefaultController<Uint8Array> | undefined;
    let cancelled = false;
    const open = (): void => {
      const body = new ReadableStream<Uint8Array>({
        start(controller) {
          stream = controller;
        },
        cancel() {
          cancelled = true;
          exchange.abort();
        },
      });
      const headers = {
        "content-type": "text/event-stream; charset=utf-8",
        // Compression and proxies would hold the tokens back.
        "cache-control": "no-cache, no-transform",
        "x-accel-buffering": "no",
      };
      respond(new Response(body, { headers }));
    };
    const send = (data: string): void => {
      if (!cancelled) stream?.enqueue(encoder.encode(`data: ${data}\n\n`));
    };
    const end = (data: string): void => {
      send(data);
      if (!cancelled) stream?.close();
    };

    const write = async (engine: Engine, signal: AbortSignal): Promise<void> => {
      const head = heading(engine, "chat.completion.chunk");
      const sendDelta = (delta: object, reason: string | null = null): void => {
        if (!stream) {
          open();
          sendDelta({ role: "assistant", content: "" });
        }
        send(JSON.stringify({ ...head, choices: [{ index: 0, delta, finish_reason: reason }] }));
      };
      const { toolCalls, finishReason, usage } = await complete(engine, chat, {
        signal,
        onEvent(event) {
          if (event.type === "text") sendDelta({ content: event.text });
          else if (event.type === "reasoning") sendDelta({ reasoning_content: event.text });
        },
      });
      for (const [index, call] of toolCalls.entries())
        sendDelta({ tool_calls: [{ index, ...wireCall(call) }] });
      sendDelta({}, finishReason);
      if (chat.streamUsage) send(JSON.stringify({ ...head, choices: [], usage: wireUsage(usage) }));
    };
    exchange.withEngine(write).then(
      () => end("[DONE]"),
      (error) => (stream ? end(JSON.stringify(exchange.failed(error).body)) : reject(error)),
    );
  });
}
