import { GerbilError } from "@gerbil/core";
import {
  defaultModel,
  type FetchOptions,
  notify,
  requireListedPurpose,
  standInModel,
  starterModel,
} from "@gerbil/core/internal";
import { ModelCache } from "./cache.ts";
import { ensureModel, type ModelFile } from "./ensure-model.ts";
import { type ModelSource, originalOf, parseSource } from "./source.ts";

/** The model that the environment names, if it names one. */
export function modelFromEnvironment(): string | undefined {
  return process.env.GERBIL_MODEL?.trim() || undefined;
}

/**
 * The named chat model. With none named, the first that can be had of the default, its stand-in and the starter.
 * Without a network, that is the first which is cached.
 */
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
  const entries = [...(cache.defaultRefused ? [] : [defaultModel]), standInModel, starterModel];
  const file = await firstAvailable(
    entries.map(({ id }) => parseSource(id)),
    cache,
    options,
  );
  if (file.id === defaultModel.id) return file;
  notify(
    options,
    `${cache.defaultRefused ? "The hub refused" : "Could not fetch"} ${defaultModel.id}, so ${file.id} stands in. ` +
      `Get the default with \`gerbil models pull\`, or name the model "${file.id}" to keep this one.`,
  );
  return { ...file, standsInFor: defaultModel.id };
}

async function firstAvailable(
  sources: readonly ModelSource[],
  cache: ModelCache,
  options: FetchOptions,
): Promise<ModelFile> {
  const [source, ...rest] = sources as [ModelSource, ...ModelSource[]];
  const failOnRateLimit = async (): Promise<boolean> => (await cachedAmong(rest, cache)).length > 0;
  try {
    return await ensureModel(source, { ...options, failOnRateLimit });
  } catch (error) {
    const refused = GerbilError.is(error, "model_refused") || GerbilError.is(error, "model_not_found");
    if (!refused && !GerbilError.is(error, "download_failed")) throw error;
    if (refused && source.id === defaultModel.id) await cache.setDefaultRefused(true);
    const others = refused ? rest : await cachedAmong(rest, cache);
    if (others.length === 0) throw error;
    return firstAvailable(others, cache, options);
  }
}

/** Those that need no network. */
async function cachedAmong(sources: readonly ModelSource[], cache: ModelCache): Promise<ModelSource[]> {
  const found: ModelSource[] = [];
  for (const source of sources) {
    const original = source.kind === "hub" && (await cache.read(originalOf(source).key));
    if (original || (await cache.read(source.key))) found.push(source);
  }
  return found;
}
