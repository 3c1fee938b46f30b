import type { GgufTensor } from "./gguf-writer.ts";
import type { LlamaConfig } from "./llama-config.ts";
import { blockValues } from "./q8.ts";
import { unsupported } from "./refusal.ts";
import type { StoredTensor } from "./safetensors.ts";
import { inEveryLayer, type Module, mapTensors, piecesOf, renamed } from "./tensor-mapping.ts";

function modulesOf(config: LlamaConfig): Module[] {
  const { vocabulary, width, feedForward } = config;
  const [queries, keys] = [config.heads * config.headSize, config.keyValueHeads * config.headSize];
  const layer: Module[] = [
    ["input_layernorm", "attn_norm", [width]],
    ["self_attn.q_proj", "attn_q", [queries, width]],
    ["self_attn.k_proj", "attn_k", [keys, width]],
    ["self_attn.v_proj", "attn_v", [keys, width]],
    ["self_attn.o_proj", "attn_output", [width, queries]],
    ["post_attention_layernorm", "ffn_norm", [width]],
    ["mlp.gate_proj", "ffn_gate", [feedForward, width]],
    ["mlp.up_proj", "ffn_up", [feedForward, width]],
    ["mlp.down_proj", "ffn_down", [width, feedForward]],
  ];
  return [
    ["model.embed_tokens", "token_embd", [vocabulary, width]],
    ...inEveryLayer(layer, config.layers, "model.layers"),
    ["model.norm", "output_norm", [width]],
    ["lm_head", "output", [vocabulary, width]],
  ];
}

/** Granite 4's tensors as Llama has them. The gate is the first half of `input_linear`. */
function withSplitMlp(stored: ReadonlyMap<string, StoredTensor>): Map<string, StoredTensor> {
  return new Map(
    [...stored].flatMap(([name, tensor]): [string, StoredTensor][] => {
      const [before, after] = name.split("shared_mlp.input_linear");
      if (after === undefined) return [[name.replace("shared_mlp.output_linear", "mlp.down_proj"), tensor]];
      const [rows = 0, ...columns] = tensor.shape;
      const size = (rows / 2) * (columns[0] ?? 1);
      return ["gate", "up"].map((part, half) => [
        `${before}mlp.${part}_proj${after}`,
        { shape: [rows / 2, ...columns], read: (start, count) => tensor.read(half * size + start, count) },
      ]);
    }),
  );
}

/** Checks a Llama model's tensors, and converts each under llama.cpp's name for it. */
export function mapLlama<T>(
  stored: ReadonlyMap<string, StoredTensor>,
  config: LlamaConfig,
  model: string,
  convert: (tensor: StoredTensor, name: string) => T,
): T[] {
  const isOptional = (name: string): boolean =>
    name.endsWith(".bias") || (name === "output.weight" && config.tiedOutput);
  const [embedding, head] = ["model.embed_tokens.weight", "lm_head.weight"];
  // A LlamaModel is saved without the prefix.
  const prefixed = renamed(stored, (name) => name.replace(/^(?=(embed_tokens|layers|norm)\.)/, "model."));
  if (!config.tiedOutput && prefixed.has(embedding) && !prefixed.has(head) && !stored.has(embedding))
    throw unsupported(
      model,
      `it was saved without ${head}, and config.json does not set tie_word_embeddings`,
    );
  // Of two tied tensors, a file keeps either one.
  const onlyHead = config.tiedOutput && !prefixed.has(embedding);
  return mapTensors(
    renamed(config.fusedMlp ? withSplitMlp(prefixed) : prefixed, (name) =>
      onlyHead && name === head ? embedding : name,
    ),
    {
      architecture: config.multipliers ? "Granite" : "Llama",
      modules: modulesOf(config),
      isOptional,
      convert,
    },
    model,
  );
}

/** A Llama model's tensors as llama.cpp names and orders them. */
export function llamaTensors(
  stored: ReadonlyMap<string, StoredTensor>,
  config: LlamaConfig,
  model: string,
): GgufTensor[] {
  const tensors = mapLlama(stored, config, model, (tensor, name) =>
    convert(tensor, name, /attn_[qk]\./.test(name) ? config.headSize : undefined),
  );
  const { ropeFactors } = config;
  if (ropeFactors)
    tensors.push({
      name: "rope_freqs.weight",
      shape: [ropeFactors.length],
      type: "F32",
      values: () => [ropeFactors],
    });
  return tensors;
}

function convert(tensor: StoredTensor, name: string, rotatedHeadSize: number | undefined): GgufTensor {
  const [, columns = 1] = tensor.shape;
  return {
    name,
    shape: tensor.shape,
    type: columns % blockValues === 0 ? "Q8_0" : "F32",
    async *values(): AsyncGenerator<Float32Array> {
      for await (const piece of piecesOf(tensor, rotatedHeadSize)) {
        yield rotatedHeadSize ? interleaveHalves(piece, columns) : piece;
      }
    },
  };
}

/** transformers rotates row i of a head with row i + half; llama.cpp rotates neighbours. */
function interleaveHalves(head: Float32Array, columns: number): Float32Array {
  const rows = head.length / columns;
  const result = new Float32Array(head.length);
  for (let row = 0; row < rows; row++) {
    const from = ((row % 2) * rows) / 2 + (row >> 1);
    result.set(head.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return result;
}
