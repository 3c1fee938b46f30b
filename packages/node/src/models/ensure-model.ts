import { createHash } from "node:crypto";
import { readdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { GerbilError } from "@gerbil/core";
import {
  defaultModel,
  type FetchOptions,
  notify,
  requireListedPurpose,
  starterModel,
} from "@gerbil/core/internal";
import { poolingFile } from "../convert/sentence-pipeline.ts";
import type { HubOptions } from "../hub/hub-client.ts";
import { type CachedFile, type Manifest, ModelCache } from "./cache.ts";
import { type ModelSource, parseSource } from "./source.ts";

/** A model that is on disk and ready to load. */
export interface ModelFile {
  /** The id of the model. */
  id: string;
  /** The path of its GGUF file. */
  path: string;
}

/** `verify` checks a cached model's hashes, where otherwise its sizes are enough. */
type EnsureOptions = HubOptions & { verify?: boolean };

/** The model that the environment names, if it names one. */
export function modelFromEnvironment(): string | undefined {
  return process.env.GERBIL_MODEL?.trim() || undefined;
}

/** The named chat model. With none named: the default, or the starter if the default cannot be had. */
export async function ensureChatModel(
  name: string | undefined,
  options: FetchOptions,
): Promise<ModelFile & { standsInFor?: string }> {
  const named = name ?? modelFromEnvironment();
  if (named !== undefined) {
    const source = parseSource(named);
    requireListedPurpose(source.id, "chat");
    return ensureModel(source, options);
  }

  const cache = new ModelCache(options.cacheDir);
  const starter = parseSource(starterModel.id);
  let reason = "The hub refused";
  if (!cache.defaultRefused) {
    const hasStarter = async (): Promise<boolean> => Boolean(await cache.read(starter.key));
    try {
      return await ensureModel(parseSource(defaultModel.id), { ...options, failOnRateLimit: hasStarter });
    } catch (error) {
      const refused = GerbilError.is(error, "model_refused") || GerbilError.is(error, "model_not_found");
      const offline = GerbilError.is(error, "download_failed") && (await hasStarter());
      if (!refused && !offline) throw error;
      if (refused) await cache.setDefaultRefused(true);
      else reason = "Could not fetch";
    }
  }
  notify(
    options,
    `${reason} ${defaultModel.id}, so the weaker ${starterModel.id} stands in. ` +
      'Get the default with `gerbil models pull`, or name the model "starter" to keep this one.',
  );
  return { ...(await ensureModel(starter, options)), standsInFor: defaultModel.id };
}

/** Finds a model on disk, or fetches or converts it first. */
export async function ensureModel(source: ModelSource, options: EnsureOptions): Promise<ModelFile> {
  options.signal?.throwIfAborted();
  if (source.kind === "hub") {
    const file = await cached(source, undefined, options, async (folder) =>
      (await import("../hub/fetch-repo.ts")).fetchRepo(source, folder, options),
    );
    const cache = new ModelCache(options.cacheDir);
    if (source.id === defaultModel.id && cache.defaultRefused) await cache.setDefaultRefused(false);
    return file;
  }

  const { id, path } = source;
  const found = await stat(path).catch(() => undefined);
  if (!found)
    throw new GerbilError("model_not_found", `There is no file or folder at ${path}. Check the path.`);
  if (/\.safetensors$/i.test(path)) return ensureModel(parseSource(dirname(path)), options);
  if (!found.isDirectory()) return { id, path };
  const names = (await readdir(path)).sort();
  const [gguf, ...others] = names.filter((name) => /\.gguf$/i.test(name));
  if (gguf && !names.some((name) => name.endsWith(".safetensors"))) {
    if (others.length === 0) return { id, path: join(path, gguf) };
    throw new GerbilError(
      "model_not_found",
      `${path} holds several GGUF files. Name one, such as ${join(path, gguf)}.`,
    );
  }
  return cached(source, await fingerprintOf(path, names), options, async (folder) => [
    await (await import("../convert/convert.ts")).convertFolder(path, folder, id, options),
  ]);
}

async function cached(
  { id, key }: ModelSource,
  fingerprint: string | undefined,
  options: EnsureOptions,
  make: (folder: string) => Promise<CachedFile[]>,
): Promise<ModelFile> {
  const cache = new ModelCache(options.cacheDir);
  const current = async (): Promise<Manifest | undefined> => {
    const manifest = await cache.read(key, options);
    return manifest?.fingerprint === fingerprint ? manifest : undefined;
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
  return { id, path: join(cache.folder(key), (files[0] as CachedFile).name) };
}

async function fingerprintOf(folder: string, names: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  const nested = names.includes(dirname(poolingFile)) ? [poolingFile] : [];
  for (const name of [...names, ...nested].filter((each) => /\.(json|jinja|safetensors)$/.test(each))) {
    const file = await stat(join(folder, name)).catch(() => undefined);
    hash.update(`${name} ${file?.size} ${file?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}
