import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { FetchOptions } from "@gerbil/core/internal";
import { retryWhileBusy } from "@gerbil/core/internal";
import type { CachedFile } from "../models/cache.ts";
import { hashFile, requireSpace } from "../models/disk.ts";
import { type Checkpoint, checkpointTensors } from "./checkpoint.ts";
import { readDescription } from "./description.ts";
import { tensorBytes, writeGguf } from "./gguf-writer.ts";
import { weightFiles } from "./safetensors.ts";

/** Converts a checkpoint to a GGUF file in `outputFolder`, where it appears only when it is whole. */
export async function convertCheckpoint(
  checkpoint: Checkpoint,
  outputFolder: string,
  model: string,
  { signal, onProgress }: FetchOptions,
): Promise<CachedFile> {
  // A folder without weights is told so first, whatever else it lacks.
  await weightFiles(checkpoint.folder, await readdir(checkpoint.folder), model);
  const description = await readDescription(checkpoint, model);
  const tensors = description.tensors(await checkpointTensors(checkpoint, model));
  const total = tensors.reduce((sum, tensor) => sum + tensorBytes(tensor), 0);

  const name = `model-${description.precision}.gguf`;
  const path = join(outputFolder, name);
  const partial = `${path}.part`;
  await mkdir(outputFolder, { recursive: true });
  try {
    await requireSpace(outputFolder, total);
    await writeGguf(partial, description.metadata, tensors, (loaded) => {
      signal?.throwIfAborted();
      onProgress?.({ type: "convert", model, loaded, total });
    });
    await retryWhileBusy(() => rename(partial, path));
  } finally {
    await rm(partial, { force: true });
  }
  return { name, size: (await stat(path)).size, sha256: await hashFile(path) };
}
