import type { GgufTensor } from "./gguf-writer.ts";
import type { LlamaConfig } from "./llama-config.ts";
import { blockValues } from "./q8.ts";
import { corrupt, unsupported } from "./refusal.ts";
import type { StoredTensor } from "./safetensors.ts";

/** A module's name in safetensors and in GGUF, and its weight's shape. */
type Module = [source: string, target: string, shape: number[]];

/** A large tensor is read in pieces of about this many values. */
const pieceValues = 1 << 21;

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
    ...Array.from({ length: config.layers }, (_, index) =>
      layer.map(
        ([source, target, shape]): Module => [
          `model.layers.${index}.${source}`,
          `blk.${index}.${target}`,
          shape,
        ],
      ),
    ).flat(),
    ["model.norm", "output_norm", [width]],
    ["lm_head", "output", [vocabulary, width]],
  ];
}

/** A Llama model's tensors as llama.cpp names and orders them. Every stored tensor must be accounted for. */
export function llamaTensors(
  stored: ReadonlyMap<string, StoredTensor>,
  config: LlamaConfig,
  model: string,
): GgufTensor[] {
  const unused = new Set([...stored.keys()].filter((name) => !name.endsWith("rotary_emb.inv_freq")));
  const tensors: GgufTensor[] = [];
  for (const [source, target, weightShape] of modulesOf(config)) {
    for (const [part, shape] of [
      ["weight", weightShape],
      ["bias", weightShape.slice(0, 1)],
    ] as const) {
      const name = `${source}.${part}`;
      const tensor = stored.get(name);
      if (!tensor && (part === "bias" || (target === "output" && config.tiedOutput))) continue;
      if (!tensor) throw corrupt(model, `it has no tensor ${name}`);
      if (String(tensor.shape) !== String(shape)) {
        throw corrupt(model, `${name} has the shape [${tensor.shape}], and config.json implies [${shape}]`);
      }
      unused.delete(name);
      tensors.push(
        convert(tensor, `${target}.${part}`, /attn_[qk]$/.test(target) ? config.headSize : undefined),
      );
    }
  }
  const [stranger] = unused;
  if (stranger) throw unsupported(model, `it has a tensor ${stranger}, which Llama has not`);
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
  const [rows = 0, columns = 1] = tensor.shape;
  const pieceRows = rotatedHeadSize ?? Math.ceil(pieceValues / columns);
  return {
    name,
    shape: tensor.shape,
    type: columns % blockValues === 0 ? "Q8_0" : "F32",
    async *values(): AsyncGenerator<Float32Array> {
      for (let row = 0; row < rows; row += pieceRows) {
        const piece = await tensor.read(row * columns, Math.min(pieceRows, rows - row) * columns);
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
