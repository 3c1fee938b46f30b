// LoRA adapters as PEFT saves them.
import { readdir } from "node:fs/promises";
import { GerbilError } from "@gerbil/core";
import { readJson } from "./folder-files.ts";
import { corrupt } from "./refusal.ts";
import { readTensors, type StoredTensor } from "./safetensors.ts";

export const adapterConfigFile = "adapter_config.json";
const weightsFile = "adapter_model.safetensors";

/** The files of an adapter's folder that a merge depends on. The template is optional, and replaces the base's. */
export const adapterFiles: readonly string[] = [adapterConfigFile, weightsFile, "chat_template.jinja"];

export interface Adapter {
  folder: string;
  /** The model that it was trained on, as its configuration names it. */
  base?: string;
  rank: number;
  /** What each product B·A is multiplied by. */
  scale: number;
}

/** Settings under which an adapter is more than the same scale times B·A for each weight. */
const variants = [
  "use_dora",
  "use_qalora",
  "fan_in_fan_out",
  "rank_pattern",
  "alpha_pattern",
  "layer_replication",
  "alora_invocation_tokens",
  "modules_to_save",
];
/** These initialisations change the base model's weights too. */
const changesBase = /^(pissa|olora|loftq|corda|lora_ga)/;
const factorName = /^(.+)\.lora_([AB])(?:\.default)?\.weight$/;

function refuse(model: string, reason: string): GerbilError {
  const advice =
    "Gerbil merges plain LoRA adapters. Merge another with PEFT's merge_and_unload, and name the saved folder.";
  return new GerbilError("model_unsupported", `${model} cannot be merged: ${reason}. ${advice}`);
}

/** Reads an adapter's configuration, and refuses one that cannot be merged faithfully. */
export async function readAdapter(folder: string, model: string): Promise<Adapter> {
  const config = (await readJson<Record<string, unknown>>(folder, adapterConfigFile, model)) ?? {};
  const { peft_type: type = "LORA", r: rank, lora_alpha: alpha, base_model_name_or_path: base } = config;
  if (type !== "LORA") throw refuse(model, `its peft_type is ${type}`);
  const isSet = (value: unknown): boolean => value === true || Object.keys(value ?? {}).length > 0;
  const variant = variants.find((key) => isSet(config[key]));
  if (variant) throw refuse(model, `it sets ${variant}`);
  if (changesBase.test(String(config.init_lora_weights)))
    throw refuse(model, `it was initialised by ${config.init_lora_weights}`);
  if (typeof rank !== "number" || typeof alpha !== "number" || rank < 1)
    throw corrupt(model, `its ${adapterConfigFile} needs numbers for r and lora_alpha`);
  if (!(await readdir(folder)).includes(weightsFile)) throw corrupt(model, `it has no ${weightsFile}`);
  const scale = alpha / (config.use_rslora ? Math.sqrt(rank) : rank);
  return { folder, rank, scale, base: (typeof base === "string" && base.trim()) || undefined };
}

/** A model's tensors with an adapter added to them. The sums are made as the tensors are read. */
export async function withAdapter(
  stored: ReadonlyMap<string, StoredTensor>,
  { folder, rank, scale }: Adapter,
  model: string,
): Promise<Map<string, StoredTensor>> {
  const modules = new Map<string, Record<string, StoredTensor>>();
  for (const [name, tensor] of await readTensors(folder, [weightsFile], model)) {
    const [, module, factor] = factorName.exec(name) ?? [];
    if (!module || !factor) throw refuse(model, `it has a tensor ${name}, which is not a LoRA factor`);
    modules.set(module, { ...modules.get(module), [factor]: tensor });
  }
  if (modules.size === 0) throw corrupt(model, `its ${weightsFile} holds no tensors`);

  const merged = new Map(stored);
  for (const [module, { A, B }] of modules) {
    if (!A || !B) throw corrupt(model, `it has no lora_${A ? "B" : "A"} for ${module}`);
    const base = stored.get(`${module}.weight`);
    const [rows = 0, columns = 0] = base?.shape ?? [];
    if (!base || String([A.shape, B.shape]) !== String([rank, columns, rows, rank])) {
      const message = `${model} does not fit its base model at ${module}. Check r and base_model_name_or_path in its ${adapterConfigFile}.`;
      throw new GerbilError("model_unsupported", message);
    }
    const [a, b] = [await A.read(0, rank * columns), await B.read(0, rows * rank)];
    if (!a.every(Number.isFinite) || !b.every(Number.isFinite))
      throw corrupt(model, `its weights for ${module} are not all finite`);
    const scaled = b.map((value) => value * scale);
    merged.set(`${module}.weight`, {
      shape: base.shape,
      read: async (start, count) =>
        addProduct(await base.read(start, count), scaled.subarray((start / columns) * rank), a, rank),
    });
  }
  return merged;
}

/** Adds b·a to whole rows of a matrix, in place. */
function addProduct(values: Float32Array, b: Float32Array, a: Float32Array, rank: number): Float32Array {
  const columns = a.length / rank;
  for (let row = 0; row < values.length / columns; row++) {
    for (let inner = 0; inner < rank; inner++) {
      const [factor, to, from] = [b[row * rank + inner] as number, row * columns, inner * columns];
      for (let column = 0; column < columns; column++)
        (values[to + column] as number) += factor * (a[from + column] as number);
    }
  }
  return values;
}
