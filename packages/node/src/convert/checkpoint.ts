import { readdir } from "node:fs/promises";
import { readText } from "./folder-files.ts";
import { type Adapter, withAdapter } from "./lora.ts";
import { unsupported } from "./refusal.ts";
import { readTensors, type StoredTensor, weightFiles } from "./safetensors.ts";

/** What is converted or exported: a folder of safetensors, and the adapters to merge into it, in order. */
export interface Checkpoint {
  folder: string;
  adapters?: readonly Adapter[];
}

/** The checkpoint's tensors by name. Its files must be there, but the base's values are not read yet. */
export async function checkpointTensors(
  { folder, adapters = [] }: Checkpoint,
  model: string,
): Promise<Map<string, StoredTensor>> {
  let tensors = await readTensors(folder, await weightFiles(folder, await readdir(folder), model), model);
  if ([...tensors.keys()].some((name) => name.includes(".lora_")))
    throw unsupported(model, "it holds an adapter beside its weights; merge it into them first");
  for (const adapter of adapters) tensors = await withAdapter(tensors, adapter, model);
  return tensors;
}

/** The text of `chat_template.jinja`. An adapter that has one was trained on it, and not on the base's. */
export async function checkpointTemplate({ folder, adapters = [] }: Checkpoint): Promise<string | undefined> {
  const folders = [folder, ...adapters.map((adapter) => adapter.folder)];
  const texts = await Promise.all(folders.map((each) => readText(each, "chat_template.jinja")));
  return texts.findLast((text) => text !== undefined);
}
