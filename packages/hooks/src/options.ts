import type { Engine, RunOptions, Store } from "@gerbil/core";
import { defaultModel, engineKey } from "@gerbil/core/internal";
import type { WebGPUOptions } from "@gerbil/gpu";

/** Options of `useAgent` and `useAgentChat`: those of a run, and the model's. All may be written inline. */
export interface UseAgentOptions extends Partial<RunOptions> {
  /** As `WebGPUEngine.create` takes it. Components that name one model share one worker. */
  model?: string | URL;
  /** Further options of `WebGPUEngine.create`. */
  engineOptions?: Omit<WebGPUOptions, "model" | "repo" | "onProgress" | "signal">;
  /** An engine to use in place of `model`. It is never disposed of. */
  engine?: Engine;
  /** Loads the model on mounting. Default false, so that the first `run` or `load` does. */
  autoLoad?: boolean;
  /** What tools get as `ctx.store`. With an `id`, it keeps the newest run too. */
  store?: Store;
  /** Mounting with the same `id` and `store` restores the steps, a conversation and a pending question. */
  id?: string;
}

/** What tells one model from another. Skills name theirs the same way, and so share it. */
export function modelKey({ model = defaultModel.id, engineOptions }: UseAgentOptions): string {
  return engineKey("gpu", model, engineOptions);
}
