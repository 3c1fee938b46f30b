import { GerbilError, type Model, type ModelEvent, type ModelInfo, type ModelRequest } from "@gerbil/core";
import type { Connection } from "./connection.ts";
import { embedRemotely } from "./embed.ts";
import { Failure } from "./failure.ts";
import { heldToChoice } from "./held-to-choice.ts";
import { type Replay, replaysFor, wireHistory } from "./history.ts";
import { withoutInlineThinking } from "./inline-thinking.ts";
import { readReply } from "./read-reply.ts";
import { RefusedFields } from "./refused-fields.ts";
import { namesIn, narrowed, requestBody } from "./request-body.ts";
import { TokenCounter } from "./token-counter.ts";

/** A Model on an OpenAI-compatible server. */
export class RemoteModel implements Model {
  readonly info: ModelInfo;
  readonly #connection: Connection;
  readonly #embeddingModel: string | undefined;
  readonly #counter = new TokenCounter();
  readonly #refused = new RefusedFields();
  /** The way of sending earlier turns that the server last accepted. */
  #replay: Replay = "own";

  constructor(connection: Connection, model: string, contextSize: number, embeddingModel?: string) {
    this.info = { model, format: "openai", device: connection.name, contextSize };
    this.#connection = connection;
    this.#embeddingModel = embeddingModel;
  }

  async countTokens(request: ModelRequest): Promise<number> {
    return this.#counter.count(narrowed(request));
  }

  async *turn(given: ModelRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    const { model, contextSize } = this.info;
    const request = narrowed(given);
    const tokens = this.#counter.count(request);
    // Some servers would drop the start of the prompt and say nothing.
    if (tokens >= contextSize) {
      throw new GerbilError(
        "context_overflow",
        `The prompt has about ${tokens} tokens, and the context holds ${contextSize}, reply included. ` +
          "Shorten the prompt, offer fewer tools, or raise the context size if the server's is larger.",
      );
    }
    const names = namesIn(given);
    const body = { model, ...requestBody(request, names, contextSize - tokens) };
    const history = (replay: Replay): object[] => wireHistory(request.messages, names, model, replay);
    const settleInput = (reported: number | undefined): number => {
      if (reported) this.#counter.learn(request, reported);
      return reported ?? tokens;
    };
    const attempt = (): AsyncIterable<ModelEvent> =>
      readReply(this.#send(body, history, request, signal), {
        model,
        names,
        tools: request.tools,
        settleInput,
      });
    yield* heldToChoice(withoutInlineThinking(this.#connection.retrying(attempt, signal)), given.toolChoice);
  }

  async embed(texts: readonly string[], signal?: AbortSignal): Promise<number[][]> {
    if (this.#embeddingModel) return embedRemotely(this.#connection, this.#embeddingModel, texts, signal);
    throw new GerbilError(
      "model_unsupported",
      "To embed, give RemoteEngine.create the server's embeddingModel.",
    );
  }

  /** Nothing is held: the Engine aborts the requests under way. */
  async dispose(): Promise<void> {}

  /** Sends a request, and again if the server's refusal names a field of Gerbil's own, or one of the history's. */
  async *#send(
    body: Record<string, unknown>,
    history: (replay: Replay) => object[],
    request: ModelRequest,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<string> {
    const tried = new Set<string>();
    for (let replay: Replay | undefined = this.#replay; ; ) {
      const messages: object[] = history(replay);
      const accepted = this.#refused.adapt({ ...body, messages }, request);
      let began = false;
      try {
        for await (const data of this.#connection.send("chat/completions", accepted, signal)) {
          [began, this.#replay] = [true, replay];
          yield data;
        }
        return;
      } catch (error) {
        const said: string = error instanceof Failure && !error.passing && !began ? error.message : "";
        if (this.#refused.learn(accepted, said, request)) continue;
        tried.add(JSON.stringify(messages));
        replay = replaysFor(said).find((each) => !tried.has(JSON.stringify(history(each))));
        if (!replay) throw error;
      }
    }
  }
}
