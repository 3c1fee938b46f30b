import { createEngine, type Engine, GerbilError, type Model } from "@gerbil/core";
import { stateOf } from "@gerbil/core/internal";

/** An engine that loads its model on first use. Until then its `info` is a stand-in. A failed load is tried again. */
export function lazyEngine(load: () => Promise<Engine>): Engine {
  const info = { model: "not loaded", format: "none", device: "none", contextSize: 4096 };
  let loading: Promise<Model> | undefined;
  let loaded: Engine | undefined;
  const model = (): Promise<Model> => {
    loading ??= load().then(
      (engine) => {
        loaded = engine;
        Object.assign(info, engine.info);
        return stateOf(engine).model;
      },
      (error: unknown) => {
        loading = undefined;
        throw error;
      },
    );
    return loading;
  };
  return createEngine({
    info,
    local: true,
    handlesChecks: true,
    handlesLaterSystem: true,
    async *turn(request, signal) {
      yield* (await model()).turn(request, signal);
    },
    countTokens: async (request) => (await model()).countTokens(request),
    async embed(texts, signal) {
      const vectors = await (await model()).embed?.(texts, signal);
      if (!vectors) throw new GerbilError("model_unsupported", `${info.model} has no embedding model.`);
      return vectors;
    },
    // A download under way is not waited for: the process is about to end.
    dispose: async () => loaded?.dispose(),
  });
}
