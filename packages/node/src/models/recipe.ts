import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { GerbilError } from "@gerbil/core";
import type { Checkpoint } from "../convert/checkpoint.ts";
import { type Adapter, adapterConfigFile, adapterFiles, readAdapter } from "../convert/lora.ts";
import { indexFile, singleFile } from "../convert/safetensors.ts";
import { poolingFile } from "../convert/sentence-pipeline.ts";
import { shippedAdapter } from "../installed.ts";
import { cached, type EnsureOptions } from "./cached.ts";
import { hashFile } from "./disk.ts";
import { type ModelSource, originalOf, parseSource } from "./source.ts";

/** What a model is made from: safetensors in a folder or on the hub, and the adapters to merge into them, in order. */
export interface Recipe {
  base: ModelSource;
  adapters: Adapter[];
}

/** An adapter may be trained on a model that has one itself. This stops a cycle. */
const maxAdapters = 8;

/** Follows a model's adapters down to its base. It does not use the network. */
export async function recipeOf(source: ModelSource): Promise<Recipe> {
  const adapters: Adapter[] = [];
  let base = source;
  for (let folder = await adapterFolder(base); folder; folder = await adapterFolder(base)) {
    const adapter = await readAdapter(folder, base.id);
    if (adapters.unshift(adapter) > maxAdapters)
      throw new GerbilError(
        "model_unsupported",
        `${source.id} has more than ${maxAdapters} adapters on top of each other. Check each one's base_model_name_or_path.`,
      );
    base = base.kind === "hub" ? parseSource(base.repo) : baseOf(adapter);
  }
  return { base, adapters };
}

async function adapterFolder(source: ModelSource): Promise<string | undefined> {
  if (source.kind === "path") {
    const names = await readdir(source.path).catch((cause: unknown) => {
      const message = `There is no folder of safetensors at ${source.path}. Check the path.`;
      throw new GerbilError("model_not_found", message, { cause });
    });
    const isAdapter =
      names.includes(adapterConfigFile) && !names.includes(singleFile) && !names.includes(indexFile);
    return isAdapter ? source.path : undefined;
  }
  const folder = source.adapter && shippedAdapter(source.adapter);
  if (folder || !source.adapter) return folder;
  throw new GerbilError(
    "model_not_found",
    `The adapter of ${source.id} is not among Gerbil's installed files. Install Gerbil again, or beside your bundle.`,
  );
}

function baseOf({ folder, base }: Adapter): ModelSource {
  if (!base)
    throw new GerbilError(
      "model_not_found",
      `The adapter in ${folder} names no base model. Set base_model_name_or_path in its ${adapterConfigFile}.`,
    );
  const nearby = resolve(folder, base);
  const source = parseSource(existsSync(nearby) ? nearby : base);
  if (source.kind === "path" || !source.quant) return source;
  throw new GerbilError(
    "model_unsupported",
    `The adapter in ${folder} is for ${base}, which Gerbil runs from a GGUF build. Convert the adapter with llama.cpp's convert_lora_to_gguf.py, and pass it as the lora option.`,
  );
}

/** Changes when any file of the recipe does. */
export async function fingerprintOf({ base, adapters }: Recipe): Promise<string> {
  const hash = createHash("sha256");
  if (base.kind === "hub") hash.update(base.repo);
  else {
    const names = (await readdir(base.path)).sort();
    const nested = names.includes(dirname(poolingFile)) ? [poolingFile] : [];
    for (const name of [...names, ...nested].filter((each) => /\.(json|jinja|safetensors)$/.test(each))) {
      const file = await stat(join(base.path, name)).catch(() => undefined);
      hash.update(`${name} ${file?.size} ${file?.mtimeMs}\n`);
    }
  }
  // By content, since a retrained adapter has the same size, and a package's files may all have one date.
  for (const path of adapters.flatMap(({ folder }) => adapterFiles.map((name) => join(folder, name))))
    hash.update(existsSync(path) ? await hashFile(path) : "none");
  return hash.digest("hex");
}

/** The recipe's files on disk. A base from the hub is downloaded once and kept, for other adapters and later ones. */
export async function fetchCheckpoint(
  { base, adapters }: Recipe,
  options: EnsureOptions,
): Promise<Checkpoint> {
  if (base.kind === "path") return { folder: base.path, adapters };
  const file = await cached(originalOf(base), undefined, options, async (folder) =>
    (await import("../hub/fetch-repo.ts")).fetchSafetensors(base, folder, options),
  );
  return { folder: dirname(file), adapters };
}
