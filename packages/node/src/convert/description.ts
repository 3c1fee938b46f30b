import { readJson, readText } from "./folder-files.ts";
import type { Metadata } from "./gguf-writer.ts";
import { type ConfigFile, type LlamaConfig, readLlamaConfig } from "./llama-config.ts";
import { unsupported } from "./refusal.ts";
import { indexFile } from "./safetensors.ts";
import { type TokenizerFile, vocabularyMetadata } from "./vocabulary.ts";

type Spelling = string | { content: string } | null;

interface TokenizerConfig {
  bos_token?: Spelling;
  eos_token?: Spelling;
  chat_template?: string | { name: string; template: string }[];
}

/** The files of a model other than its weights. */
export const descriptionFiles: readonly string[] = [
  "config.json",
  "generation_config.json",
  "tokenizer.json",
  "tokenizer_config.json",
  "chat_template.jinja",
  indexFile,
];

/** Reads everything but the weights, and refuses a model that cannot be converted faithfully. */
export async function readDescription(
  folder: string,
  model: string,
): Promise<{ config: LlamaConfig; metadata: Metadata }> {
  const file = await readJson<ConfigFile>(folder, "config.json", model);
  if (!file) throw unsupported(model, "it has no config.json");
  const config = readLlamaConfig(file, model);
  const tokenizer = await readJson<TokenizerFile>(folder, "tokenizer.json", model);
  if (!tokenizer) throw unsupported(model, "it has no tokenizer.json");
  const settings = (await readJson<TokenizerConfig>(folder, "tokenizer_config.json", model)) ?? {};
  const generation = await readJson<ConfigFile>(folder, "generation_config.json", model);

  const spell = (token: Spelling | undefined): string | undefined =>
    typeof token === "string" ? token : token?.content;
  const special = {
    bos: spell(settings.bos_token) ?? file.bos_token_id,
    eos: [spell(settings.eos_token), generation?.eos_token_id, file.eos_token_id].flatMap(
      (token) => token ?? [],
    ),
  };
  const template = (await readText(folder, "chat_template.jinja")) ?? pickTemplate(settings.chat_template);
  return {
    config,
    metadata: {
      ...config.metadata,
      ...vocabularyMetadata(tokenizer, special, config.vocabulary, model),
      ...(template && { "tokenizer.chat_template": ["string", template] }),
    },
  };
}

function pickTemplate(templates: TokenizerConfig["chat_template"]): string | undefined {
  if (!Array.isArray(templates)) return templates;
  const named = (wanted: string): string | undefined =>
    templates.find(({ name }) => name === wanted)?.template;
  return named("default") ?? templates[0]?.template;
}
