import type { ConfigFile } from "./config-file.ts";
import type { Description, ModelFiles } from "./description.ts";
import { readJson, readText } from "./folder-files.ts";
import { readLlamaConfig } from "./llama-config.ts";
import { llamaTensors } from "./llama-tensors.ts";
import { vocabularyMetadata } from "./vocabulary.ts";

type Spelling = string | { content: string } | null;

/** The parts of `tokenizer_config.json` that a chat model needs. */
export interface ChatSettings {
  bos_token?: Spelling;
  eos_token?: Spelling;
  chat_template?: string | { name: string; template: string }[];
}

/** Describes a chat model of the Llama architecture. */
export async function describeLlama(files: ModelFiles, model: string): Promise<Description> {
  const { folder, config: file, tokenizer, settings } = files;
  const config = readLlamaConfig(file, model);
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
    precision: "Q8_0",
    tensors: (stored) => llamaTensors(stored, config, model),
    metadata: {
      ...config.metadata,
      ...vocabularyMetadata(tokenizer, special, config.vocabulary, model),
      ...(template && { "tokenizer.chat_template": ["string", template] }),
    },
  };
}

function pickTemplate(templates: ChatSettings["chat_template"]): string | undefined {
  if (!Array.isArray(templates)) return templates;
  const named = (wanted: string): string | undefined =>
    templates.find(({ name }) => name === wanted)?.template;
  return named("default") ?? templates[0]?.template;
}
