import { type Engine, type FetchOptions, GerbilError } from "@gerbil/core";
import { messageOf } from "@gerbil/core/internal";

/** What loads the shared engine: llama.cpp under the `node` condition, and WebGPU under any other. */
export interface EngineLoader {
  /** The model's key among the shared engines. */
  key(model: string | undefined): string;
  create(options: FetchOptions & { model: string | undefined }): Promise<Engine>;
}

export function missingPeer(name: string, cause: unknown): GerbilError {
  return new GerbilError(
    "runtime_failed",
    `${name} cannot be loaded (${messageOf(cause)}). Install it as docs/install.md says, or pass { engine } to the skill.`,
    { cause },
  );
}
