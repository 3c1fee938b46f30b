import { readdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { GerbilError } from "@gerbil/core";
import { defaultModel } from "@gerbil/core/internal";
import { shippedAdapter } from "../installed.ts";
import { ModelCache } from "./cache.ts";
import { cached, type EnsureOptions } from "./cached.ts";
import { fetchCheckpoint, fingerprintOf, recipeOf } from "./recipe.ts";
import { keepsOriginal, type ModelSource, originalOf, parseSource } from "./source.ts";

/** A model that is on disk and ready to load. */
export interface ModelFile {
  /** The id of the model. */
  id: string;
  /** The path of its GGUF file. */
  path: string;
}

/** Finds a model on disk, or fetches or converts it first. */
export async function ensureModel(source: ModelSource, options: EnsureOptions): Promise<ModelFile> {
  options.signal?.throwIfAborted();
  if (source.kind === "hub") {
    if (source.id === originalOf(source).id) return ensureModel(parseSource(source.repo), options);
    const path = keepsOriginal(source)
      ? await converted(source, options)
      : await cached(source, undefined, options, async (folder) =>
          (await import("../hub/fetch-repo.ts")).fetchRepo(source, folder, options),
        );
    const cache = new ModelCache(options.cacheDir);
    if (source.id === defaultModel.id && cache.defaultRefused) await cache.setDefaultRefused(false);
    return { id: source.id, path };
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
  return { id, path: await converted(source, options) };
}

/** Converts a model from safetensors that are on disk, or that will stay there. */
async function converted(source: ModelSource, options: EnsureOptions): Promise<string> {
  // An application's bundle has no adapter beside it, and runs the merge that it was shipped with.
  const isAsShipped = source.kind === "hub" && !(source.adapter && shippedAdapter(source.adapter));
  const fingerprint = isAsShipped ? undefined : await fingerprintOf(await recipeOf(source));
  return cached(source, fingerprint, options, async (folder) => {
    const checkpoint = await fetchCheckpoint(await recipeOf(source), options);
    const { convertCheckpoint } = await import("../convert/convert.ts");
    return [await convertCheckpoint(checkpoint, folder, source.id, options)];
  });
}
