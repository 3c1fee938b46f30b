import { type Engine, type GenerationOptions, GerbilError } from "@gerbil/core";
import { anySignal, checkNumber, stateOf, untilAborted } from "@gerbil/core/internal";
import { Access, type AccessOptions } from "./access.ts";
import { chatCompletions } from "./chat-completions.ts";
import { inputTokens } from "./count-tokens.ts";
import { embeddings } from "./embeddings.ts";
import type { Exchange } from "./exchange.ts";
import { HttpError, toHttpError } from "./http-error.ts";
import { messages, messagesError } from "./messages/messages.ts";
import { readMessagesRequest } from "./messages/read-request.ts";
import type { Protocol } from "./overflow.ts";
import { readBody } from "./read-body.ts";
import { type ChatRequest, readChat } from "./read-chat.ts";
import { ItemStore } from "./responses/item-store.ts";
import { readResponsesRequest } from "./responses/read-request.ts";
import { responses } from "./responses/responses.ts";

/** Options of `createHandler`. */
export interface HandlerOptions extends AccessOptions {
  /**
   * The engine to serve, a promise of it, or a function that creates it. A function is called on first use,
   * and again if it failed. The handler never disposes of the engine.
   */
  engine: Engine | Promise<Engine> | (() => Engine | Promise<Engine>);
  /**
   * Default options for requests that do not set their own. `system` is put before a request's system prompt.
   */
  defaults?: Omit<GenerationOptions, "signal" | "toolChoice">;
  /** The maximum size of a request body, in bytes. A larger one gets status 413. Default: 4 MiB. */
  maxBodyBytes?: number;
  /** The maximum number of requests that run or wait at once. A further one gets status 429. Default: 16. */
  maxQueue?: number;
  /** Receives errors that are the server's fault, not the client's. Default: `console.error`. */
  onError?(error: unknown): void;
}

/** A Fetch API handler, as `createHandler` returns it. */
export type Handler = (request: Request) => Promise<Response>;

const routes =
  /\/(?:(chat\/completions|responses(?:\/input_tokens)?|messages(?:\/count_tokens)?|embeddings|models)\/?|models\/([^/]+(?:\/[^/]+)?))$/;

/**
 * Creates a Fetch API handler that serves an engine to OpenAI and Anthropic clients, under any path prefix.
 * It answers `/chat/completions`, `/responses`, `/embeddings`, `/models` and `/messages`, and counts
 * tokens at `/messages/count_tokens` and `/responses/input_tokens`. It returns tool calls to the client, and
 * runs no tools itself.
 */
export function createHandler(options: HandlerOptions): Handler {
  if (!options?.engine) throw new GerbilError("invalid_option", "createHandler needs { engine }.");
  const {
    engine: source,
    defaults,
    maxBodyBytes = 4 << 20,
    maxQueue = 16,
    onError = console.error,
  } = options;
  checkNumber("maxBodyBytes", maxBodyBytes, { min: 1, whole: true });
  checkNumber("maxQueue", maxQueue, { min: 1, whole: true });
  const access = new Access(options);
  // Requests report a failed load. Until the first comes, it must not count as unhandled.
  if (source instanceof Promise) source.catch(() => {});

  let loading: Promise<Engine> | undefined;
  const load = (): Promise<Engine> =>
    (loading ??= (async () => {
      const engine = await (typeof source === "function" ? source() : source);
      stateOf(engine);
      return engine;
    })().catch((error) => {
      loading = undefined;
      onError(error);
      throw toHttpError(error, { status: 503 });
    }));

  let queued = 0;
  const exchangeFor = (request: Request): Exchange => {
    const left = new AbortController();
    const signal = anySignal(request.signal, left.signal);
    return {
      async withEngine(work) {
        if (queued >= maxQueue) {
          throw new HttpError(429, "queue_full", `The queue of ${maxQueue} is full. Try again shortly.`, {
            headers: { "retry-after": "1" },
          });
        }
        queued++;
        try {
          return await work(await untilAborted(load(), signal), signal);
        } finally {
          queued--;
        }
      },
      abort: () => left.abort(),
      failed(error) {
        // Naming the request here keeps it alive: once it is collected, its signal no longer fires.
        if (request.signal.aborted || signal.aborted)
          return new HttpError(499, "aborted", "The client left.");
        const failure = toHttpError(error, { protocol: protocolOf(request) });
        if (failure !== error && failure.status >= 500) onError(error);
        return failure;
      },
    };
  };

  const stored = new ItemStore();
  const withDefaults = <Chat extends ChatRequest>(chat: Chat): Chat => ({
    ...chat,
    options: { ...defaults, ...chat.options },
  });

  const route = async (request: Request, exchange: Exchange): Promise<Response> => {
    // A browser's preflight carries no key.
    if (request.method === "OPTIONS") return new Response(null, { status: 204 });
    await access.checkKey(request);
    const { pathname } = new URL(request.url);
    const [found, name = "models", id] = routes.exec(pathname) ?? [];
    if (!found)
      throw new HttpError(
        404,
        "unknown_url",
        `There is no ${pathname}. Use /chat/completions, /responses, /messages, /embeddings or /models.`,
      );
    const allow = name === "models" ? "GET" : "POST";
    if (request.method !== allow)
      throw new HttpError(405, "method_not_allowed", `${pathname} takes ${allow}.`, { headers: { allow } });
    if (name === "models") return models(await load(), id);
    const body = await readBody(request, maxBodyBytes);
    if (name === "embeddings") return embeddings(body, exchange);
    if (name === "responses")
      return responses(withDefaults(readResponsesRequest(body, stored)), body, stored, exchange);
    if (name === "responses/input_tokens")
      return inputTokens(withDefaults(readResponsesRequest(body, stored)), exchange, {
        object: "response.input_tokens",
      });
    if (name === "messages/count_tokens")
      return inputTokens(withDefaults(readMessagesRequest(body, { counts: true })), exchange);
    if (name === "messages") return messages(withDefaults(readMessagesRequest(body)), exchange);
    return chatCompletions(withDefaults(readChat(body)), exchange);
  };

  return async (request) => {
    const exchange = exchangeFor(request);
    let cors: Record<string, string> = {};
    let response: Response;
    try {
      cors = access.checkSource(request);
      response = await route(request, exchange);
    } catch (error) {
      const failure = exchange.failed(error);
      response = failure.response(protocolOf(request) === "anthropic" ? messagesError(failure) : undefined);
    }
    for (const [name, value] of Object.entries(cors)) response.headers.set(name, value);
    return response;
  };
}

function protocolOf({ headers, url }: Request): Protocol {
  const isMessages = /\/messages(?:\/count_tokens)?\/?$/.test(new URL(url).pathname);
  return isMessages || headers.has("anthropic-version") ? "anthropic" : "openai";
}

function models({ info }: Engine, id: string | undefined): Response {
  const model = {
    id: info.model,
    object: "model",
    created: 0,
    owned_by: "gerbil",
    max_model_len: info.contextSize,
  };
  if (id === undefined) return Response.json({ object: "list", data: [model] });
  if (id === model.id || id === encodeURIComponent(model.id)) return Response.json(model);
  throw new HttpError(404, "model_not_found", `This server has only the model ${model.id}.`);
}
