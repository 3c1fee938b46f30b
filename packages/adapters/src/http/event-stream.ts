import type { Engine } from "@gerbil/core";
import type { Exchange } from "./exchange.ts";
import type { HttpError } from "./http-error.ts";

/** Sends a server-sent event. Data with a `type` gives the event that name. */
export type Send = (data: string | { type?: string; [field: string]: unknown }) => void;

const headers = {
  "content-type": "text/event-stream; charset=utf-8",
  // Compression and proxies would hold the tokens back.
  "cache-control": "no-cache, no-transform",
  "x-accel-buffering": "no",
};

/**
 * A response of the events that `write` sends. It waits for the first, so that whatever fails before that gets its own
 * status. A later failure goes to `fail`, which sends the last events. So does an early one that `belongsInStream`.
 */
export function eventStream(
  exchange: Exchange,
  write: (engine: Engine, signal: AbortSignal, send: Send) => Promise<void>,
  fail: (error: HttpError, send: Send) => void,
  belongsInStream: (error: HttpError) => boolean = () => false,
): Promise<Response> {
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
      respond(new Response(body, { headers }));
    };
    const send: Send = (data) => {
      if (!stream) open();
      const [name, text] = typeof data === "string" ? [undefined, data] : [data.type, JSON.stringify(data)];
      if (!cancelled) stream?.enqueue(encoder.encode(`${name ? `event: ${name}\n` : ""}data: ${text}\n\n`));
    };
    void exchange
      .withEngine((engine, signal) => write(engine, signal, send))
      .catch((error: unknown) => {
        const failure = exchange.failed(error);
        if (stream || belongsInStream(failure)) fail(failure, send);
        else reject(failure);
      })
      .then(() => cancelled || stream?.close());
  });
}
