import { mkdir } from "node:fs/promises";
import { totalmem } from "node:os";
import { basename, dirname, join } from "node:path";
import { GerbilError } from "@gerbil/core";
import { convertFolder } from "../convert/convert.ts";
import { descriptionFiles, readDescription } from "../convert/description.ts";
import { weightFiles } from "../convert/safetensors.ts";
import type { CachedFile } from "../models/cache.ts";
import { hashFile, megabytes, requireSpace } from "../models/disk.ts";
import type { FetchOptions } from "../models/progress.ts";
import type { HubSource } from "../models/source.ts";
import { chooseGguf } from "./choose-gguf.ts";
import { bytesPresent, download } from "./download.ts";
import { HubClient, type HubFile } from "./hub-client.ts";

/** The most that conversion makes of a byte of safetensors, where 32 weights take at least 64 bytes. */
const convertedShare = { Q8_0: 34 / 64, F32: 128 / 64 };

const sizeOfAll = (files: readonly HubFile[]): number => files.reduce((sum, { size }) => sum + size, 0);

/** Puts a repository's model into `folder` as GGUF, converting it if the repository has only safetensors. */
export async function fetchRepo(
  source: HubSource,
  folder: string,
  options: FetchOptions,
): Promise<CachedFile[]> {
  const hub = new HubClient(source.repo, options.signal);
  const fetchAll = async (
    files: readonly HubFile[],
    into: string,
    { extraBytes = 0, quiet = false, keepFolders = false } = {},
  ): Promise<void> => {
    await mkdir(into, { recursive: true });
    const target = (file: HubFile): string => join(into, keepFolders ? file.path : basename(file.path));
    const total = sizeOfAll(files);
    const present = await Promise.all(files.map((file) => bytesPresent(file, target(file))));
    await requireSpace(into, total + extraBytes - present.reduce((sum, bytes) => sum + bytes, 0));
    for (const [index, file] of files.entries()) {
      const before = sizeOfAll(files.slice(0, index));
      await mkdir(dirname(target(file)), { recursive: true });
      await download(hub, file, target(file), (bytes) => {
        if (!quiet)
          options.onProgress?.({ type: "download", model: source.id, loaded: before + bytes, total });
      });
    }
  };

  try {
    const files = await hub.list();
    const ggufs = chooseGguf(files, source);
    if (ggufs.length > 0) {
      requireMemory(source, sizeOfAll(ggufs));
      await fetchAll(ggufs, folder);
      return await Promise.all(
        ggufs.map(async ({ path, size, hash }) => ({
          name: basename(path),
          size,
          sha256: hash.algorithm === "sha256" ? hash.value : await hashFile(join(folder, basename(path))),
        })),
      );
    }
    // The small files come first, so that a model that cannot be converted is refused before its weights are fetched.
    const staging = join(folder, "safetensors");
    const named = (names: readonly string[]): HubFile[] => files.filter(({ path }) => names.includes(path));
    await fetchAll(named(descriptionFiles), staging, { quiet: true, keepFolders: true });
    const weights = named(
      await weightFiles(
        staging,
        files.map(({ path }) => path),
        source.id,
      ),
    );
    const { precision } = await readDescription(staging, source.id);
    if (source.quant && source.quant !== precision) {
      throw new GerbilError(
        "model_not_found",
        `${source.repo} has no GGUF files, and converts only to ${precision}. Leave out ":${source.quant}".`,
      );
    }
    const extraBytes = sizeOfAll(weights) * convertedShare[precision];
    requireMemory(source, extraBytes);
    await fetchAll(weights, staging, { extraBytes });
    return [await convertFolder(staging, folder, source.id, options)];
  } finally {
    await hub.close();
  }
}

function requireMemory({ id }: HubSource, bytes: number): void {
  if (bytes <= totalmem()) return;
  throw new GerbilError(
    "model_too_large",
    `${id} takes ${megabytes(bytes)}, and this machine has ${megabytes(totalmem())} of memory. Choose a smaller model or quantisation.`,
  );
}
