import { totalmem } from "node:os";
import { basename, join } from "node:path";
import { GerbilError } from "@gerbil/core";
import type { FetchOptions } from "@gerbil/core/internal";
import { convertCheckpoint } from "../convert/convert.ts";
import { descriptionFiles, readDescription } from "../convert/description.ts";
import { unsupported } from "../convert/refusal.ts";
import type { CachedFile } from "../models/cache.ts";
import { hashFile, megabytes } from "../models/disk.ts";
import type { HubSource } from "../models/source.ts";
import { chooseGguf } from "./choose-gguf.ts";
import type { HubFile } from "./hub-client.ts";
import { sizeOfAll, withRepo } from "./repo-files.ts";

/** The most that conversion makes of a byte of safetensors, where 32 weights take at least 64 bytes. */
const convertedShare = { Q8_0: 34 / 64, F32: 128 / 64 };

/** Puts a repository's model into `folder` as GGUF, converting it if the repository has only safetensors. */
export async function fetchRepo(
  source: HubSource,
  folder: string,
  options: FetchOptions,
): Promise<CachedFile[]> {
  return withRepo(source, options, async (repo) => {
    const ggufs = chooseGguf(repo.files, source);
    if (ggufs.length > 0) {
      requireMemory(source, sizeOfAll(ggufs));
      await repo.fetch(ggufs, folder);
      return recorded(ggufs, folder);
    }
    const staging = join(folder, "safetensors");
    const weights = await repo.describe(staging);
    const { precision } = await readDescription({ folder: staging }, source.id);
    if (source.quant && source.quant !== precision) {
      throw new GerbilError(
        "model_not_found",
        `${source.repo} has no GGUF files, and converts only to ${precision}. Leave out ":${source.quant}".`,
      );
    }
    const extraBytes = sizeOfAll(weights) * convertedShare[precision];
    requireMemory(source, extraBytes);
    await repo.fetch(weights, staging, { extraBytes });
    return [await convertCheckpoint({ folder: staging }, folder, source.id, options)];
  });
}

/** Puts the safetensors of a repository's chat model into `folder` as they are, with the files that describe them. */
export async function fetchSafetensors(
  source: HubSource,
  folder: string,
  options: FetchOptions,
): Promise<CachedFile[]> {
  return withRepo(source, options, async (repo) => {
    const weights = await repo.describe(folder);
    const { precision } = await readDescription({ folder }, source.id);
    if (precision !== "Q8_0") throw unsupported(source.id, "an adapter's base must be a chat model");
    const extraBytes = sizeOfAll(weights) * convertedShare[precision];
    requireMemory(source, extraBytes);
    await repo.fetch(weights, folder, { extraBytes });
    const described = repo.files.filter(({ path }) => descriptionFiles.includes(path) && !path.includes("/"));
    return recorded([...weights, ...described], folder);
  });
}

function recorded(files: readonly HubFile[], folder: string): Promise<CachedFile[]> {
  return Promise.all(
    files.map(async ({ path, size, hash }) => ({
      name: basename(path),
      size,
      sha256: hash.algorithm === "sha256" ? hash.value : await hashFile(join(folder, basename(path))),
    })),
  );
}

function requireMemory({ id }: HubSource, bytes: number): void {
  if (bytes <= totalmem()) return;
  throw new GerbilError(
    "model_too_large",
    `${id} takes ${megabytes(bytes)}, and this machine has ${megabytes(totalmem())} of memory. Choose a smaller model or quantisation.`,
  );
}
