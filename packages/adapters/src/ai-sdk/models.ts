import type { EmbeddingModelV4, LanguageModelV4 } from "@ai-sdk/provider";
import type { Engine } from "@gerbil/core";
import { checkEngine, generateTurn, type ModelSettings, streamTurn } from "../framework/turn.ts";
import { toRequest } from "./request.ts";
import { toResult, toStreamParts } from "./response.ts";

type GetEngine = (signal?: AbortSignal) => Engine | Promise<Engine>;

const identity = { specificationVersion: "v4", provider: "gerbil" } as const;

export function languageModel(
  modelId: string,
  getEngine: GetEngine,
  settings: ModelSettings = {},
): LanguageModelV4 {
  return {
    ...identity,
    modelId,
    supportedUrls: {},
    async doGenerate(call) {
      const { messages, options, warnings } = toRequest(call, settings);
      return toResult(await generateTurn(await getEngine(options.signal), messages, options), warnings);
    },
    async doStream(call) {
      const { messages, options, warnings } = toRequest(call, settings);
      const events = streamTurn(await getEngine(options.signal), messages, options);
      return { stream: events.pipeThrough(toStreamParts(warnings, options.signal)) };
    },
  };
}

export function embeddingModel(modelId: string, getEngine: GetEngine): EmbeddingModelV4 {
  return {
    ...identity,
    modelId,
    maxEmbeddingsPerCall: undefined,
    supportsParallelCalls: false,
    doEmbed: async ({ values, dimensions, abortSignal: signal }) => ({
      embeddings: await (await getEngine(signal)).embed(values, { signal }),
      warnings: dimensions === undefined ? [] : [{ type: "unsupported", feature: "dimensions" }],
    }),
  };
}

/** Wraps an engine as an AI SDK language model, for `generateText`, `streamText` and agents. */
export function gerbil(engine: Engine, settings?: ModelSettings): LanguageModelV4 {
  return languageModel(checkEngine(engine).info.model, () => engine, settings);
}

/** Wraps an engine's embedding model for the AI SDK's `embed` and `embedMany`. */
export function gerbilEmbedding(engine: Engine): EmbeddingModelV4 {
  return embeddingModel(checkEngine(engine).info.model, () => engine);
}
