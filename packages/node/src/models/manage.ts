import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type FetchOptions, GerbilError } from "@gerbil/core";
import { catalogue, defaultModel, standInModel } from "@gerbil/core/internal";
import { ModelCache } from "./cache.ts";
import { modelFromEnvironment } from "./chat-model.ts";
import { ensureModel, type ModelFile } from "./ensure-model.ts";
import { keepsOriginal, type ModelSource, originalOf, parseSource } from "./source.ts";

/** A model as `listModels` lists it. */
export interface ModelListing {
  /** The id of the model. */
  id: string;
  /** Whether it is in the cache. */
  cached: boolean;
  /** Its size on disk in bytes if it is cached, and otherwise the approximate size of the download. */
  bytes: number;
  /** Whether it is the model that is used when none is named. */
  isDefault: boolean;
}

/** Lists the models of the catalogue and all cached models. It does not use the network. */
export async function listModels({ cacheDir }: Pick<FetchOptions, "cacheDir"> = {}): Promise<ModelListing[]> {
  const cache = new ModelCache(cacheDir);
  const models = new Map(
    catalogue.map(({ id, megabytes }) => [id, { cached: false, bytes: megabytes * 1e6 }]),
  );
  for (const key of await cache.keys()) {
    const manifest = await cache.read(key).catch(() => undefined);
    if (manifest)
      models.set(manifest.id, {
        cached: true,
        bytes: manifest.files.reduce((sum, { size }) => sum + size, 0),
      });
  }
  const inUse = parseSource(
    modelFromEnvironment() ?? (cache.defaultRefused ? standInModel : defaultModel).id,
  ).id;
  return Array.from(models, ([id, model]) => ({ id, ...model, isDefault: id === inUse }));
}

/**
 * Downloads a model into the cache, or the default model if none is named. A cached model is verified, and
 * downloaded again if it is damaged.
 */
export async function pullModel(
  model: string = defaultModel.id,
  options: FetchOptions = {},
): Promise<ModelFile> {
  return ensureModel(parseSource(model), { ...options, verify: true });
}

/**
 * Deletes a model or its unfinished download from the cache, and returns its id. It never deletes files
 * outside the cache.
 */
export async function removeModel(model: string, { cacheDir, signal }: FetchOptions = {}): Promise<string> {
  const cache = new ModelCache(cacheDir);
  const source = parseSource(model);
  const { id } = source;
  const isPresent = ({ key }: ModelSource): boolean => existsSync(cache.folder(key));
  const present = [source, ...unsharedOriginal(source, isPresent)].filter(isPresent);
  if (present.length === 0) {
    throw new GerbilError(
      "model_not_found",
      `${id} is not in the cache. \`gerbil models list\` shows what is.`,
    );
  }
  for (const { key } of present)
    await cache.exclusively(key, { signal }, () => rm(cache.folder(key), { recursive: true, force: true }));
  return id;
}

/** The safetensors that a model was made from, unless another cached model of the catalogue was too. */
function unsharedOriginal(source: ModelSource, isPresent: (source: ModelSource) => boolean): ModelSource[] {
  if (source.kind !== "hub" || !keepsOriginal(source)) return [];
  const others = catalogue.filter(({ id, repo }) => repo === source.repo && id !== source.id);
  return others.some(({ id }) => isPresent(parseSource(id))) ? [] : [originalOf(source)];
}
