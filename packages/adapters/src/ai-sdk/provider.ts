import type { LanguageModelV4, ProviderV4 } from "@ai-sdk/provider";
import { type Engine, GerbilError } from "@gerbil/core";
import { untilAborted } from "@gerbil/core/internal";
import { NoSuchModelError } from "ai";
import { checkEngine, type ModelSettings } from "../framework/turn.ts";
import { embeddingModel, languageModel } from "./models.ts";

/** Options of `createGerbil`: how to load a model, and default settings for every call. */
export interface GerbilProviderOptions extends ModelSettings {
  /**
   * Creates the engine for a model id. It is called on the model's first use, and again on the next use if it
   * failed.
   */
  load(modelId: string): Engine | Promise<Engine>;
}

/**
 * The AI SDK provider that `createGerbil` returns. The language model and the embedding model of one id share
 * an engine.
 */
export interface GerbilProvider extends ProviderV4 {
  /** Returns the language model with this id. */
  (modelId: string, settings?: ModelSettings): LanguageModelV4;
  /** Returns the language model with this id, as calling the provider does. */
  languageModel(modelId: string, settings?: ModelSettings): LanguageModelV4;
  /** Disposes of every engine that was loaded. A later call loads its model again. */
  dispose(): Promise<void>;
}

/** Creates an AI SDK provider. Each model is loaded by `options.load` on its first use. */
export function createGerbil(options: GerbilProviderOptions): GerbilProvider {
  if (typeof options?.load !== "function")
    throw new GerbilError(
      "invalid_option",
      "createGerbil needs a load function, such as { load: (model) => LlamaEngine.create({ model }) }.",
    );
  const { load, ...defaults } = options;
  const engines = new Map<string, Promise<Engine>>();
  const start = (id: string): Promise<Engine> => {
    const loading = (async () => checkEngine(await load(id)))();
    engines.set(id, loading);
    loading.catch(() => engines.get(id) === loading && engines.delete(id));
    return loading;
  };
  // An abort ends one call's wait, and not the load, which other calls may share.
  const engineOf = (id: string) => (signal?: AbortSignal) => {
    signal?.throwIfAborted();
    return untilAborted(engines.get(id) ?? start(id), signal);
  };
  const model = (id: string, settings?: ModelSettings): LanguageModelV4 =>
    languageModel(id, engineOf(id), { ...defaults, ...settings });

  return Object.assign(model, {
    specificationVersion: "v4" as const,
    languageModel: model,
    embeddingModel: (id: string) => embeddingModel(id, engineOf(id)),
    imageModel(modelId: string): never {
      throw new NoSuchModelError({ modelId, modelType: "imageModel" });
    },
    async dispose() {
      const loads = [...engines.values()];
      engines.clear();
      for (const each of await Promise.allSettled(loads))
        if (each.status === "fulfilled") await each.value.dispose();
    },
  });
}
