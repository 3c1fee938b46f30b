import { join } from "node:path";
import { notify } from "@gerbil/core/internal";
import type { HubOptions } from "../hub/hub-client.ts";
import { type CachedFile, type Manifest, ModelCache } from "./cache.ts";
import type { ModelSource } from "./source.ts";

/** `verify` checks a cached model's hashes, where otherwise its sizes are enough. */
export type EnsureOptions = HubOptions & { verify?: boolean };

/** The path of a cache entry's first file. One process calls `make` if it is missing or has another fingerprint than one that is given. */
export async function cached(
  { id, key }: ModelSource,
  fingerprint: string | undefined,
  options: EnsureOptions,
  make: (folder: string) => Promise<CachedFile[]>,
): Promise<string> {
  const cache = new ModelCache(options.cacheDir);
  const current = async (): Promise<Manifest | undefined> => {
    const manifest = await cache.read(key, options);
    return fingerprint === undefined || manifest?.fingerprint === fingerprint ? manifest : undefined;
  };
  const build = async (): Promise<Manifest> => {
    const manifest: Manifest = { version: 1, id, files: await make(cache.folder(key)), fingerprint };
    await cache.commit(key, manifest);
    return manifest;
  };
  const lock = {
    signal: options.signal,
    onWait: () => notify(options, `Waiting for another process that is fetching ${id}.`),
  };
  const { files } =
    (await current()) ?? (await cache.exclusively(key, lock, async () => (await current()) ?? build()));
  return join(cache.folder(key), (files[0] as CachedFile).name);
}
