import type { TokenizerSettings } from "@gerbil/core/internal";
import { describeBert } from "./bert-description.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { architectureOf, type ConfigFile, isFamily, isLlamaLike } from "./config-file.ts";
import { readJson } from "./folder-files.ts";
import type { GgufTensor, Metadata } from "./gguf-writer.ts";
import { describeLlama } from "./llama-description.ts";
import { corrupt, unsupported } from "./refusal.ts";
import { indexFile, type StoredTensor } from "./safetensors.ts";
import { pipelineFiles } from "./sentence-pipeline.ts";
import type { TokenizerFile } from "./vocabulary.ts";
import type { WordPieceSettings } from "./word-piece-vocabulary.ts";

/** The files that every architecture has. */
export interface ModelFiles extends Checkpoint {
  config: ConfigFile;
  tokenizer: TokenizerFile;
  settings: TokenizerSettings & WordPieceSettings & { model_max_length?: number };
}

/** The GGUF file that a model will become. */
export interface Description {
  precision: GgufTensor["type"];
  metadata: Metadata;
  tensors(stored: ReadonlyMap<string, StoredTensor>): GgufTensor[];
}

/** The files of a model other than its weights. */
export const descriptionFiles: readonly string[] = [
  "config.json",
  "generation_config.json",
  "tokenizer.json",
  "tokenizer_config.json",
  "chat_template.jinja",
  indexFile,
  ...pipelineFiles,
];

/** Reads everything but the weights, and refuses a model that cannot be converted faithfully. */
export async function readDescription(checkpoint: Checkpoint, model: string): Promise<Description> {
  const { folder } = checkpoint;
  const config = await readJson<ConfigFile>(folder, "config.json", model);
  if (!config) throw unsupported(model, "it has no config.json");
  const describe = isLlamaLike(config) ? describeLlama : isFamily(config, "bert") && describeBert;
  if (!describe) throw unsupported(model, `its architecture is ${architectureOf(config)}`);
  const tokenizer = await readJson<TokenizerFile>(folder, "tokenizer.json", model);
  if (!tokenizer) throw unsupported(model, "it has no tokenizer.json");
  const settings = (await readJson<ModelFiles["settings"]>(folder, "tokenizer_config.json", model)) ?? {};
  try {
    return await describe({ ...checkpoint, config, tokenizer, settings }, model);
  } catch (cause) {
    // The files are read as if they had the shapes that transformers writes.
    if (!(cause instanceof TypeError)) throw cause;
    throw corrupt(model, "its tokenizer or configuration files hold a value of the wrong kind", cause);
  }
}
