import { type ConfigFile, isFamily, readCount, readSizes, type Sizes } from "./config-file.ts";
import type { Metadata } from "./gguf-writer.ts";
import { type Multipliers, readGraniteConfig } from "./granite-config.ts";
import { corrupt, unsupported } from "./refusal.ts";

interface Rope {
  rope_type?: string;
  type?: string;
  rope_theta?: number;
  factor?: number;
  low_freq_factor?: number;
  high_freq_factor?: number;
  original_max_position_embeddings?: number;
}

interface LlamaConfigFile extends ConfigFile {
  rms_norm_eps?: number;
  rope_theta?: number;
  rope_scaling?: Rope | null;
  rope_parameters?: Rope | null;
  tie_word_embeddings?: boolean;
}

export interface LlamaConfig extends Sizes {
  keyValueHeads: number;
  headSize: number;
  tiedOutput: boolean;
  /** How much each rotary frequency is slowed, for Llama 3's long contexts. */
  ropeFactors?: Float32Array;
  /** Radians for each position, of each pair of a head's values, with all scaling. */
  ropeFrequencies: number[];
  positions: number;
  epsilon: number;
  /** Only Granite has them. */
  multipliers?: Multipliers;
  /** Whether the gate and the up projection are stored as one tensor, as Granite 4 has them. */
  fusedMlp?: boolean;
  metadata: Metadata;
}

const q8FileType = 7;

export function readLlamaConfig(file: LlamaConfigFile, model: string): LlamaConfig {
  const count = (key: string, fallback: number): number => readCount(file, key, model, fallback);
  const granite = isFamily(file, "granite") ? readGraniteConfig(file, model) : undefined;
  const common = { ...readSizes(file, "silu", model), ...granite };
  const { width, heads } = common;
  const sizes = {
    ...common,
    keyValueHeads: count("num_key_value_heads", heads),
    headSize: count("head_dim", width / heads),
  };
  const rope = file.rope_parameters ?? file.rope_scaling ?? {};
  const scaling = rope.rope_type ?? rope.type ?? "default";
  if (!["default", "linear", "llama3"].includes(scaling))
    throw unsupported(model, `it uses ${scaling} RoPE scaling`);
  const theta = rope.rope_theta ?? file.rope_theta ?? 10_000;
  const ropeFactors = scaling === "llama3" ? llama3Factors(rope, theta, sizes.headSize) : undefined;
  const stretch = scaling === "linear" ? (rope.factor ?? 1) : 1;
  const [positions, epsilon] = [count("max_position_embeddings", 2048), file.rms_norm_eps ?? 1e-6];
  if (![theta, stretch, epsilon].every((value) => Number.isFinite(value) && value > 0))
    throw corrupt(model, "its rope_theta, RoPE factor and rms_norm_eps must be positive numbers");
  const architecture = granite ? "granite" : "llama";
  const hyperparameters: Metadata = {
    vocab_size: ["u32", sizes.vocabulary],
    context_length: ["u32", positions],
    embedding_length: ["u32", width],
    feed_forward_length: ["u32", sizes.feedForward],
    block_count: ["u32", sizes.layers],
    "attention.head_count": ["u32", heads],
    "attention.head_count_kv": ["u32", sizes.keyValueHeads],
    "attention.key_length": ["u32", sizes.headSize],
    "attention.value_length": ["u32", sizes.headSize],
    "attention.layer_norm_rms_epsilon": ["f32", epsilon],
    "rope.dimension_count": ["u32", sizes.headSize],
    "rope.freq_base": ["f32", theta],
    ...(scaling === "linear" && {
      "rope.scaling.type": ["string", "linear"],
      "rope.scaling.factor": ["f32", stretch],
    }),
    ...(granite && {
      "attention.scale": ["f32", granite.multipliers.attention],
      embedding_scale: ["f32", granite.multipliers.embedding],
      residual_scale: ["f32", granite.multipliers.residual],
      logit_scale: ["f32", granite.multipliers.logitsDivisor],
    }),
  };
  return {
    ...sizes,
    tiedOutput: file.tie_word_embeddings === true,
    ropeFactors,
    ropeFrequencies: Array.from(
      { length: sizes.headSize / 2 },
      (_, pair) => theta ** ((-2 * pair) / sizes.headSize) / (ropeFactors?.[pair] ?? stretch),
    ),
    positions,
    epsilon,
    metadata: {
      "general.architecture": ["string", architecture],
      "general.file_type": ["u32", q8FileType],
      "general.quantization_version": ["u32", 2],
      ...Object.fromEntries(
        Object.entries(hyperparameters).map(([key, value]) => [`${architecture}.${key}`, value]),
      ),
    },
  };
}

/** Slow rotations are stretched by the whole factor, fast ones not at all, and those between by a blend. */
function llama3Factors(rope: Rope, theta: number, headSize: number): Float32Array {
  const { factor = 8, low_freq_factor: slow = 1, high_freq_factor: fast = 4 } = rope;
  return Float32Array.from({ length: headSize / 2 }, (_, pair) => {
    const turnsInContext =
      (rope.original_max_position_embeddings ?? 8192) / (2 * Math.PI * theta ** ((2 * pair) / headSize));
    const unscaled = Math.min(1, Math.max(0, (turnsInContext - slow) / (fast - slow)));
    return 1 / (unscaled + (1 - unscaled) / factor);
  });
}
