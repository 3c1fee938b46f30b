import { GerbilError } from "@gerbil/core";

export function unsupported(model: string, reason: string): GerbilError {
  return new GerbilError(
    "model_unsupported",
    `${model} cannot be converted: ${reason}. Gerbil converts Llama and dense Granite safetensors with a byte-level BPE ` +
      "tokenizer, and BERT sentence-transformers models with a WordPiece one. " +
      "Name a GGUF build of the model instead, or make one with llama.cpp's convert_hf_to_gguf.py.",
  );
}

export function corrupt(model: string, reason: string, cause?: unknown): GerbilError {
  return new GerbilError(
    "model_corrupt",
    `${model} is damaged or incomplete: ${reason}. Copy or download it again.`,
    { cause },
  );
}
