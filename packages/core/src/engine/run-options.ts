import type { LoopOptions } from "../loop/loop.ts";
import type { GenerationOptions } from "./options.ts";
import type { ToolInput } from "./tool.ts";

/** The options that every run accepts, whether an engine, a chat or a kernel starts it. */
export interface RunSettings extends GenerationOptions, LoopOptions {}

/** Options of `engine.generateWithTools`. */
export interface RunOptions extends RunSettings {
  /**
   * The tools that the model may call, or the names of tools in the engine's Kernel. `restricted` tools in
   * this list are allowed.
   */
  tools: readonly (ToolInput | string)[];
  /** Also allows the tools in `tools` whose permission is `admin`. Default: false. */
  admin?: boolean;
}

/** For a run that is not saved, and so cannot wait: with nobody to ask, a question is refused. */
export function unattended(options: RunSettings): RunSettings {
  return { ...options, approve: options.approve ?? (() => false), ask: options.ask ?? (() => undefined) };
}
