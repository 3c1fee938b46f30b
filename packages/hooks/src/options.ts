import type { Engine, RunOptions, Store } from "@gerbil/core";
import { defaultModel, engineKey } from "@gerbil/core/internal";
import type { WebGPUOptions } from "@gerbil/gpu";

/**
 * Options of `useAgent` and `useAgentChat`: those of a run, and those that choose the model. All except
 * `engine` may be written inline.
 */
export interface UseAgentOptions extends Partial<RunOptions> {
  /**
   * The model, as `WebGPUEngine.create` takes it. Components that name the same model share one worker.
   * Changing it stops the run and releases the old model. Default: Qwen3.5-0.8B.
   */
  model?: string | URL;
  /** Further options of `WebGPUEngine.create`, such as `device`. */
  engineOptions?: Omit<WebGPUOptions, "model" | "repo" | "onProgress" | "signal">;
  /** An engine of your own, to use instead of `model`. The hook never disposes of it. */
  engine?: Engine;
  /** Whether to load the model on mounting. Default: false, so the first `run` or `load` loads it. */
  autoLoad?: boolean;
  /** The store that tools get as `ctx.store`. If there is an `id`, the newest run is saved in it too. */
  store?: Store;
  /**
   * A name for the saved run. Mounting with the same `id` and `store` restores the steps, the conversation
   * and a pending question.
   */
  id?: string;
}

/** What tells one model from another. Skills name theirs the same way, and so share it. */
export function modelKey({ model = defaultModel.id, engineOptions }: UseAgentOptions): string {
  return engineKey("gpu", model, engineOptions);
}
