import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, isAbsolute, resolve } from "node:path";
import { GerbilError } from "@gerbil/core";
import { catalogue, findInCatalogue, publicUrl } from "@gerbil/core/internal";

/** Where a model comes from. `id` names it to users, and `key` names its folder in the cache. */
export type ModelSource = HubSource | { kind: "path"; id: string; key: string; path: string };

export interface HubSource {
  kind: "hub";
  id: string;
  key: string;
  repo: string;
  quant?: string;
  /** The name of an adapter that ships in the package, and is merged into the repository's weights. */
  adapter?: string;
}

/** In place of a quantisation, it names the download that a model is converted from. */
const original = "SAFETENSORS";

const repository = /^\w[\w.-]*\/\w[\w.-]*$/;

/** Reads a catalogue id, `owner/name`, either with `:QUANT`, or a path. */
export function parseSource(input: string): ModelSource {
  if (typeof input !== "string" || !input.trim()) {
    throw new GerbilError("invalid_option", "A model must be a catalogue id, owner/name[:QUANT] or a path.");
  }
  const text = input.trim();
  if (/^https?:\/\//i.test(text))
    throw new GerbilError(
      "model_not_found",
      `${publicUrl(text)} is a URL. Name a hub repository as owner/name[:QUANT], or download the model and give its path.`,
    );
  const [, name = text, askedQuant] = /^(.+):(\w[\w.-]*)$/.exec(text) ?? [];
  const entry = findInCatalogue(name);
  const path = resolve(text.replace(/^~(?=[\\/])/, homedir));
  if (!entry && (existsSync(path) || isAbsolute(text) || /^[.~]|\\|\.gguf$/i.test(text))) {
    const hash = createHash("sha256").update(path).digest("hex").slice(0, 12);
    return { kind: "path", id: path, key: `local--${basename(path).replace(/[^\w-]/g, "_")}--${hash}`, path };
  }
  if (!entry && !repository.test(name)) {
    const ids = catalogue.map(({ id }) => id).join(", ");
    throw new GerbilError(
      "model_not_found",
      `There is no model ${JSON.stringify(text)}. Name one of ${ids}, a hub repository as owner/name[:QUANT], or a path.`,
    );
  }
  const repo = entry?.repo ?? name;
  // Asking for the precision that conversion gives names the same model.
  const converted = entry?.purpose === "embedding" ? "F32" : "Q8_0";
  const quant =
    entry && !entry.quant && askedQuant?.toUpperCase() === converted
      ? undefined
      : (askedQuant?.toUpperCase() ?? entry?.quant);
  if (entry?.adapter && quant)
    throw new GerbilError(
      "model_not_found",
      `${entry.id} converts only to Q8_0. Leave out ":${askedQuant}".`,
    );
  if (entry?.adapter)
    return { kind: "hub", id: entry.id, key: entry.id.toLowerCase(), repo, adapter: entry.adapter };
  return {
    kind: "hub",
    id: (entry?.id ?? repo) + (quant === entry?.quant ? "" : `:${quant}`),
    key: [...repo.split("/"), ...(quant ? [quant] : [])].join("--").toLowerCase(),
    repo,
    quant,
  };
}

/** A repository's safetensors, as the cache keeps them. */
export function originalOf({ repo }: HubSource): HubSource {
  return parseSource(`${repo}:${original}`) as HubSource;
}

/** Whether a model is made from safetensors that stay in the cache, as those that a shipped adapter needs do. */
export function keepsOriginal({ repo, quant }: HubSource): boolean {
  return !quant && catalogue.some((entry) => entry.adapter && entry.repo === repo);
}
