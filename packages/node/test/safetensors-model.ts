import { merges, plainTokens, seededRandom } from "./tiny-model.ts";

const [width, vocabulary] = [32, plainTokens.length + 2];

/** Multiples of 1/64 below 1, which all three float types hold exactly. */
const encoders = {
  F32: (values) => values,
  BF16: (values) => Uint16Array.from(new Uint32Array(values.buffer), (bits) => bits >>> 16),
  F16: (values) => new Float16Array(values),
};

export function safetensors(tensors, dtype) {
  const header = {};
  const parts = [];
  let offset = 0;
  for (const { name, shape, values } of tensors) {
    const bytes = Buffer.from(encoders[dtype](values).buffer);
    header[name] = { dtype, shape, data_offsets: [offset, offset + bytes.length] };
    offset += bytes.length;
    parts.push(bytes);
  }
  const text = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer), text, ...parts]);
}

/** The settings of a Granite 4 without Mamba layers or experts, whose multipliers make it a Llama. */
const graniteConfig = {
  architectures: ["GraniteMoeHybridForCausalLM"],
  model_type: "granitemoehybrid",
  layer_types: ["attention"],
  num_local_experts: 0,
  position_embedding_type: "rope",
  shared_intermediate_size: width,
  attention_multiplier: 0.25,
};

/** The same weights as `llamaFiles` has, as Granite 4 stores them. */
export const graniteFiles = ({ config, ...options } = {}) =>
  llamaFiles({ ...options, fused: true, config: { ...graniteConfig, ...config } });

/** The files of a one-layer Llama, as transformers saves them. */
export function llamaFiles({
  dtype = "F32",
  sharded = false,
  config = {},
  rename = (name) => name,
  extra = [],
  fused = false,
  change = (tensor) => tensor,
} = {}) {
  const square = [
    "self_attn.q",
    "self_attn.k",
    "self_attn.v",
    "self_attn.o",
    ...(fused ? [] : ["mlp.gate", "mlp.up", "mlp.down"]),
  ];
  const shapes = [
    ["model.embed_tokens", [vocabulary, width]],
    ["model.norm", [width]],
    ...["input", "post_attention"].map((name) => [`model.layers.0.${name}_layernorm`, [width]]),
    ...square.map((name) => [`model.layers.0.${name}_proj`, [width, width]]),
    ...(fused
      ? [
          ["model.layers.0.shared_mlp.input_linear", [2 * width, width]],
          ["model.layers.0.shared_mlp.output_linear", [width, width]],
        ]
      : []),
    ...extra.map((name) => [name, [8]]),
  ];
  const random = seededRandom(3);
  const tensors = shapes
    .map(([name, shape]) => ({
      name: extra.includes(name) ? name : rename(`${name}.weight`),
      shape,
      values: Float32Array.from({ length: shape[0] * (shape[1] ?? 1) }, () => Math.round(random() * 64) / 64),
    }))
    .map(change);
  const shards = sharded
    ? {
        "model-00001-of-00002.safetensors": tensors.slice(0, 4),
        "model-00002-of-00002.safetensors": tensors.slice(4),
      }
    : { "model.safetensors": tensors };
  const weight_map = Object.fromEntries(
    Object.entries(shards).flatMap(([file, held]) => held.map(({ name }) => [name, file])),
  );
  return {
    "config.json": JSON.stringify({
      architectures: ["LlamaForCausalLM"],
      vocab_size: vocabulary,
      hidden_size: width,
      intermediate_size: width,
      num_hidden_layers: 1,
      num_attention_heads: 2,
      tie_word_embeddings: true,
      ...config,
    }),
    "tokenizer.json": JSON.stringify({
      model: { type: "BPE", vocab: Object.fromEntries(plainTokens.map((token, id) => [token, id])), merges },
      pre_tokenizer: { type: "ByteLevel" },
      added_tokens: ["<|im_start|>", "<|im_end|>"].map((content, index) => ({
        id: plainTokens.length + index,
        content,
        special: true,
      })),
    }),
    "tokenizer_config.json": JSON.stringify({ bos_token: "<|im_start|>", eos_token: "<|im_end|>" }),
    ...Object.fromEntries(Object.entries(shards).map(([file, held]) => [file, safetensors(held, dtype)])),
    ...(sharded && { "model.safetensors.index.json": JSON.stringify({ weight_map }) }),
  };
}

/**
 * The files of a rank-4 adapter for these modules of the first layer, each with its number of rows, as PEFT saves
 * them. `merge(scale)` is the `change` that adds it to a model, and its sums are exact.
 */
export function adapterFiles(base, modules, { config = {}, seed = 7, size = 1 } = {}) {
  const [rank, random] = [4, seededRandom(seed)];
  const factor = (module, letter, shape) => ({
    name: `base_model.model.model.layers.0.${module}.lora_${letter}.weight`,
    shape,
    values: Float32Array.from({ length: shape[0] * shape[1] }, () => (size * Math.round(random() * 8)) / 16),
  });
  const pairs = Object.entries(modules).map(([module, rows]) => [
    factor(module, "A", [rank, width]),
    factor(module, "B", [rows, rank]),
  ]);
  const merge = (scale) => (tensor) => {
    const [a, b] = pairs[Object.keys(modules).findIndex((module) => tensor.name.includes(module))] ?? [];
    if (!a) return tensor;
    const values = tensor.values.map((value, index) => {
      const [row, column] = [Math.floor(index / width), index % width];
      let sum = 0;
      for (let inner = 0; inner < rank; inner++)
        sum += b.values[row * rank + inner] * a.values[inner * width + column];
      return value + scale * sum;
    });
    return { ...tensor, values };
  };
  const settings = {
    peft_type: "LORA",
    r: rank,
    lora_alpha: 8,
    base_model_name_or_path: base,
    rank_pattern: {},
  };
  const files = {
    "adapter_config.json": JSON.stringify({ ...settings, ...config }),
    "adapter_model.safetensors": safetensors(pairs.flat(), "F16"),
  };
  return { files, merge };
}
