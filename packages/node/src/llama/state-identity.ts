import { statSync } from "node:fs";
import type { LlamaContext } from "node-llama-cpp";

/** Names all that a sequence's state depends on besides its tokens. Files count by size and time: hashing takes seconds. */
export function identityOf(context: LlamaContext, files: readonly (string | undefined)[]): string {
  const { llama, gpuLayers } = context.model;
  return JSON.stringify([
    files.map((path) => {
      const file = path ? statSync(path) : undefined;
      return [path, file?.size, file?.mtimeMs, file?.ctimeMs];
    }),
    llama.llamaCppRelease,
    llama.gpu,
    gpuLayers,
    context.flashAttention,
    // Some models stretch their positions by it.
    context.contextSize,
    // The file's layout depends on it.
    context.totalSequences,
  ]);
}
