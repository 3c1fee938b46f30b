import { corrupt, unsupported } from "./refusal.ts";

/** What the transformers `config.json` of any architecture may have. */
export interface ConfigFile {
  model_type?: string;
  architectures?: string[];
  hidden_act?: string;
  bos_token_id?: number;
  eos_token_id?: number | number[];
  [key: string]: unknown;
}

export interface Sizes {
  vocabulary: number;
  width: number;
  feedForward: number;
  layers: number;
  heads: number;
}

/** Lists of these lengths are made before the weights can show a count to be wrong. No real model comes near. */
const maxCounts: Record<string, number> = {
  vocab_size: 2 ** 21,
  num_hidden_layers: 2 ** 12,
  head_dim: 2 ** 16,
};

/** The classes that transformers names in `architectures`, and the values of `model_type`. */
const families: Record<"llama" | "granite" | "bert", RegExp> = {
  llama: /^llama(ForCausalLM|Model)?$/i,
  granite: /^granite(Moe(Hybrid|Shared)?)?(ForCausalLM|Model)?$/i,
  bert: /^bert(Model|ForMaskedLM|ForPreTraining)?$/i,
};

export const architectureOf = (file: ConfigFile): string =>
  file.architectures?.[0] ?? file.model_type ?? "not stated";

export const isFamily = (file: ConfigFile, family: keyof typeof families): boolean =>
  families[family].test(architectureOf(file));

/** Granite is Llama with four multipliers. */
export const isLlamaLike = (file: ConfigFile): boolean =>
  isFamily(file, "llama") || isFamily(file, "granite");

export function readCount(file: ConfigFile, key: string, model: string, fallback?: number): number {
  const value = file[key] ?? fallback;
  if (typeof value !== "number" || !Number.isInteger(value) || value <= 0)
    throw corrupt(model, `its configuration needs a positive whole number for ${key}`);
  const max = maxCounts[key] ?? 2 ** 32 - 1;
  if (value > max) throw corrupt(model, `its ${key} is ${value}, and the limit is ${max}`);
  return value;
}

/** The sizes of a model, which must be unquantised and have the `activation` that llama.cpp will compute. */
export function readSizes(file: ConfigFile, activation: string, model: string): Sizes {
  if (file.quantization_config || file.quantization)
    throw unsupported(model, "its weights are already quantised");
  if ((file.hidden_act === "swish" ? "silu" : (file.hidden_act ?? activation)) !== activation)
    throw unsupported(model, `its activation is ${file.hidden_act}`);
  return {
    vocabulary: readCount(file, "vocab_size", model),
    width: readCount(file, "hidden_size", model),
    feedForward: readCount(file, "intermediate_size", model),
    layers: readCount(file, "num_hidden_layers", model),
    heads: readCount(file, "num_attention_heads", model),
  };
}
