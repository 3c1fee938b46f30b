/** What a model is made for. */
export type Purpose = "chat" | "embedding";

/** A model that Gerbil knows by a short id. */
export interface CatalogueEntry {
  id: string;
  /** The hub repository that is fetched for llama.cpp. */
  repo: string;
  /** Which of its GGUF files. Absent if the repository is converted from safetensors. */
  quant?: string;
  /** A LoRA adapter that is merged into the repository's weights: the name of its folder in `packages/node/adapters`. */
  adapter?: string;
  /** The repository of its ONNX build. Without one, as with any adapter, a page needs Gerbil's export. */
  onnx?: string;
  /** An ONNX build that `onnx` supersedes. A copy that is already cached is still used. */
  formerOnnx?: string;
  /** Its parameters, in millions. */
  parameters: number;
  /** Other repositories that hold the same model. */
  aliases: readonly string[];
  /** The approximate download for llama.cpp. */
  megabytes: number;
  /** Its tool-calling format, if its chat template does not show that. */
  format?: string;
  /** Default `chat`. */
  purpose?: Purpose;
}

export const defaultModel: CatalogueEntry = {
  id: "Qwen3.5-0.8B",
  repo: "unsloth/Qwen3.5-0.8B-GGUF",
  onnx: "onnx-community/Qwen3.5-0.8B-ONNX-OPT",
  formerOnnx: "onnx-community/Qwen3.5-0.8B-ONNX",
  quant: "Q4_K_M",
  aliases: ["Qwen/Qwen3.5-0.8B", "mlx-community/Qwen3.5-0.8B-4bit"],
  parameters: 800,
  megabytes: 533,
};

export const starterModel: CatalogueEntry = {
  id: "SmolLM2-135M-Instruct",
  repo: "HuggingFaceTB/SmolLM2-135M-Instruct",
  adapter: "starter",
  onnx: "HuggingFaceTB/SmolLM2-135M-Instruct",
  aliases: [],
  parameters: 135,
  megabytes: 271,
};

const granite: CatalogueEntry = {
  id: "granite-4.0-350m",
  repo: "ibm-granite/granite-4.0-350m",
  aliases: [],
  parameters: 350,
  megabytes: 712,
};

/** Gerbil's own model, which also judges the calls of other local models. */
export const ownModel: CatalogueEntry = { ...granite, id: "gerbil-350m", adapter: "gerbil-350m" };

/** What runs in Node when no model is named and the default cannot be downloaded. */
export const standInModel: CatalogueEntry = granite;

export const defaultEmbeddingModel: CatalogueEntry = {
  id: "all-MiniLM-L6-v2",
  repo: "sentence-transformers/all-MiniLM-L6-v2",
  onnx: "Xenova/all-MiniLM-L6-v2",
  aliases: [],
  parameters: 23,
  megabytes: 91,
  purpose: "embedding",
};

export const catalogue: readonly CatalogueEntry[] = [
  defaultModel,
  {
    id: "LFM2.5-350M",
    repo: "LiquidAI/LFM2.5-350M-GGUF",
    onnx: "onnx-community/LFM2.5-350M-ONNX",
    quant: "Q4_K_M",
    aliases: ["LiquidAI/LFM2.5-350M"],
    parameters: 350,
    megabytes: 229,
  },
  {
    id: "Qwen3-0.6B",
    repo: "Qwen/Qwen3-0.6B-GGUF",
    onnx: "onnx-community/Qwen3-0.6B-ONNX",
    quant: "Q8_0",
    aliases: ["Qwen/Qwen3-0.6B"],
    parameters: 600,
    megabytes: 640,
  },
  granite,
  ownModel,
  starterModel,
  {
    id: "SmolLM2-360M-Instruct",
    repo: "HuggingFaceTB/SmolLM2-360M-Instruct",
    onnx: "HuggingFaceTB/SmolLM2-360M-Instruct",
    aliases: [],
    parameters: 360,
    megabytes: 724,
  },
  {
    id: "SmolLM2-1.7B-Instruct",
    repo: "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    onnx: "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    aliases: [],
    parameters: 1700,
    megabytes: 3423,
    format: "smollm2",
  },
  defaultEmbeddingModel,
];

/** Looks up an id, a repository, an alias, `default` or `starter`, in any letter case. */
export function findInCatalogue(name: string): CatalogueEntry | undefined {
  const wanted = name.toLowerCase();
  if (wanted === "default") return defaultModel;
  if (wanted === "starter") return starterModel;
  return catalogue.find(({ id, adapter, repo, onnx, formerOnnx, aliases }) =>
    // A repository's name stands for the publisher's model.
    (adapter ? [id] : [id, repo, onnx, formerOnnx, ...aliases]).some(
      (each) => each?.toLowerCase() === wanted,
    ),
  );
}
