// The public declarations reach this file, so it names no type of llama.cpp or Comlink.
import type { ModelInfo } from "@gerbil/core";

/** The devices that llama.cpp can run on. */
export type Device = "cpu" | "metal" | "cuda" | "vulkan";

/** The `info` of a LlamaEngine. */
export interface LlamaInfo extends ModelInfo {
  /** The device that the model runs on. */
  device: Device;
  /** The maximum number of CPU threads that it uses. */
  threads: number;
  /** The path of the GGUF file. */
  path: string;
  /** The id of the inference process. */
  pid: number;
  /** Why the CPU is used although there is a GPU, if that is so. */
  gpuProblem?: string;
  /**
   * The id of the default model, if no model was named and the default was unavailable. `model` is then the
   * smaller model that stands in for it.
   */
  standsInFor?: string;
}
