import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { type FetchOptions, GerbilError } from "@gerbil/core";
import { findInCatalogue } from "@gerbil/core/internal";
import type { HubFile } from "../hub/hub-client.ts";
import { ModelCache } from "../models/cache.ts";
import { fetchCheckpoint, recipeOf } from "../models/recipe.ts";
import { keepsOriginal, parseSource } from "../models/source.ts";
import { requireExportTarget } from "./export-target.ts";

/**
 * Writes a model to `dir` as ONNX files, which your site can serve to WebGPUEngine. Llama or Granite
 * safetensors, from a Hugging Face repository or a folder, are converted to 8-bit ONNX, and a LoRA adapter is
 * merged into its base model first. Any other model is copied from its ONNX build on Hugging Face.
 * `dir` must be new, empty or an earlier export.
 */
export async function exportModel(model: string, dir: string, options: FetchOptions = {}): Promise<void> {
  const [source, target] = [parseSource(model), resolve(dir)];
  await requireExportTarget(target);
  const { exportFolder, readExportable } = await import("./export-folder.ts");
  if (source.kind === "path" || keepsOriginal(source))
    return exportFolder(await fetchCheckpoint(await recipeOf(source), options), target, source.id, options);
  const entry = findInCatalogue(source.id);
  const { withRepo } = await import("../hub/repo-files.ts");
  const [cache, key] = [new ModelCache(options.cacheDir), `${source.key}--export`];
  await cache.exclusively(key, options, async () => {
    const staging = cache.folder(key);
    await withRepo({ ...source, repo: entry?.onnx ?? source.repo }, options, async (repo) => {
      const hasBuild = repo.files.some(({ path }) => path.endsWith(".onnx"));
      const convertible = async (): Promise<HubFile[]> => {
        const weights = await repo.describe(staging);
        await readExportable(staging, source.id);
        return weights;
      };
      const weights = await convertible().catch((error: unknown) => {
        if (hasBuild && GerbilError.is(error, "model_unsupported")) return undefined;
        throw error;
      });
      if (!weights) return (await import("./copy-build.ts")).copyBuild(repo, staging, target, source.id);
      await repo.fetch(weights, staging);
      await exportFolder({ folder: staging }, target, source.id, options);
    });
    await rm(staging, { recursive: true, force: true });
  });
}
