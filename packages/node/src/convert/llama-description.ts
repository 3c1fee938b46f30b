import { templateIn, tokenText } from "@gerbil/core/internal";
import { checkpointTemplate } from "./checkpoint.ts";
import type { ConfigFile } from "./config-file.ts";
import type { Description, ModelFiles } from "./description.ts";
import { readJson } from "./folder-files.ts";
import { readLlamaConfig } from "./llama-config.ts";
import { llamaTensors } from "./llama-tensors.ts";
import { vocabularyMetadata } from "./vocabulary.ts";

/** Describes a chat model of the Llama or the Granite architecture. */
export async function describeLlama(files: ModelFiles, model: string): Promise<Description> {
  const { folder, config: file, tokenizer, settings } = files;
  const config = readLlamaConfig(file, model);
  const generation = await readJson<ConfigFile>(folder, "generation_config.json", model);

  const special = {
    bos: tokenText(settings.bos_token) ?? file.bos_token_id,
    eos: [tokenText(settings.eos_token), generation?.eos_token_id, file.eos_token_id].flatMap(
      (token) => token ?? [],
    ),
  };
  const template = (await checkpointTemplate(files)) ?? templateIn(settings);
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
