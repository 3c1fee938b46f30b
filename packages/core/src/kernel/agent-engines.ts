import { findInCatalogue } from "../catalogue/catalogue.ts";
import type { Engine } from "../engine/engine.ts";
import { GerbilError } from "../errors.ts";
import type { Agent } from "./agent.ts";

export type Load = (model: string) => Engine | Promise<Engine>;

/** Finds each agent's engine: its own, the kernel's, or one that `load` makes, once for each model. */
export function agentEngines(own: Engine, load: Load | undefined): (agent: Agent) => Promise<Engine> {
  const loaded = new Map<string, Promise<Engine>>();
  return async ({ name, model = own }) => {
    if (typeof model !== "string") return model;
    const id = findInCatalogue(model)?.id ?? model;
    if (id === own.info.model) return own;
    if (!load)
      throw new GerbilError(
        "model_not_found",
        `Agent ${name} names the model ${model}. Give the kernel a load function, or the agent an engine.`,
      );
    const loading = loaded.get(id) ?? Promise.resolve(load(model));
    loaded.set(id, loading);
    loading.catch(() => loaded.delete(id));
    return loading;
  };
}
