import { contextOverflow } from "../decoder/context-overflow.ts";
import { GerbilError } from "../errors.ts";
import { hermes } from "../formats/hermes.ts";
import type { Model, ModelEvent, ModelRequest } from "../model/model.ts";
import { ReplyReader } from "../parsing/reply-reader.ts";

/**
 * The raw output of one turn in the hermes format, or a function that returns it. A call is written as
 * `<tool_call>{"name": "get_weather", "arguments": {"city": "Oslo"}}</tool_call>`.
 */
export type ScriptedReply = string | ((request: ModelRequest) => string | Promise<string>);

/** The model that `scriptedModel` returns. */
export interface ScriptedModel extends Model {
  /** The requests that it has received, in order. */
  readonly requests: readonly ModelRequest[];
}

const charactersPerToken = 4;
const unlikely = Math.log(1e-6);

/**
 * Creates a model for tests that plays the given replies, one for each turn. Pass it to `createEngine`. The
 * replies go through the real parser, but no grammar constrains them. A turn after the last reply throws
 * `runtime_failed`. A judge's yes-or-no question uses up no reply: it is answered if the next one is a yes or a no.
 * `contextSize` is in tokens, and defaults to 4,096.
 */
export function scriptedModel(
  replies: readonly ScriptedReply[],
  { contextSize = 4096 }: { contextSize?: number } = {},
): ScriptedModel {
  const requests: ModelRequest[] = [];
  const countTokens = async ({ messages, tools }: ModelRequest): Promise<number> =>
    Math.ceil(JSON.stringify([messages, tools]).length / charactersPerToken);
  return {
    info: { model: "scripted", format: hermes.name, device: "none", contextSize },
    handlesLaterSystem: true,
    requests,
    countTokens,
    dispose: async () => {},
    async score(request: ModelRequest, text: string): Promise<number> {
      const reply = replies[requests.length] ?? "";
      const [first = ""] = (typeof reply === "string" ? reply : await reply(request)).split(/[.,!]/);
      return first.trim().toLowerCase() === text.toLowerCase() ? 0 : unlikely;
    },
    async *turn(request: ModelRequest): AsyncGenerator<ModelEvent> {
      const inputTokens = await countTokens(request);
      if (inputTokens >= contextSize) throw contextOverflow(inputTokens, contextSize);
      const reply = replies[requests.push(request) - 1];
      if (reply === undefined) {
        throw new GerbilError(
          "runtime_failed",
          `The script has ${replies.length} replies, and turn ${requests.length} needs one more.`,
        );
      }
      const raw = typeof reply === "string" ? reply : await reply(request);
      const reader = new ReplyReader(request.tools.length > 0 ? hermes.syntax : undefined, request);
      const tokens = raw.match(new RegExp(`.{1,${charactersPerToken}}`, "gsu")) ?? [];
      const written = tokens.slice(0, request.sampling.maxTokens);
      const cutShort = written.length < tokens.length;
      for (const token of written) yield* reader.push(token);
      yield* reader.finish(cutShort);
      const usage = { inputTokens, cachedTokens: 0, outputTokens: written.length };
      const { stopped } = reader;
      yield {
        type: "finish",
        reason: cutShort && !stopped ? "length" : "stop",
        usage,
        ...(stopped && { stopSequence: stopped }),
      };
    },
  };
}
