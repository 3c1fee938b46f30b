import { architectureOf, type ConfigFile, readCount } from "./config-file.ts";
import { corrupt, unsupported } from "./refusal.ts";

/** The constants by which Granite differs from Llama. */
export interface Multipliers {
  /** Scales the attention scores, in place of one over the root of the head size. */
  attention: number;
  embedding: number;
  /** Scales what each attention and feed-forward block adds to the state. */
  residual: number;
  logitsDivisor: number;
}

export interface GraniteConfig {
  multipliers: Multipliers;
  fusedMlp: boolean;
  feedForward: number;
}

/** Reads what a Granite model has beyond Llama's settings, and refuses one that is not a dense transformer. */
export function readGraniteConfig(file: ConfigFile, model: string): GraniteConfig {
  // Granite 4 names the hybrid class even when it has only attention and no experts. The defaults are transformers'.
  const architecture = architectureOf(file);
  const [fusedMlp, mayBeHybrid] = [/Moe/i.test(architecture), /Hybrid/i.test(architecture)];
  const layers = file.layer_types ?? file.layers_block_type;
  if (mayBeHybrid && !(Array.isArray(layers) && layers.every((type) => /^(full_)?attention$/.test(type))))
    throw unsupported(model, "it has Mamba layers");
  if (fusedMlp && file.num_local_experts !== 0) throw unsupported(model, "it is a mixture of experts");
  if (mayBeHybrid && file.position_embedding_type !== "rope")
    throw unsupported(model, "it has no rotary position embeddings");

  const multiplier = (key: string): number => {
    const value = file[key] ?? 1;
    if (typeof value === "number" && value > 0) return value;
    throw corrupt(model, `its ${key} must be a positive number`);
  };
  return {
    fusedMlp,
    feedForward: readCount(file, fusedMlp ? "shared_intermediate_size" : "intermediate_size", model),
    multipliers: {
      attention: multiplier("attention_multiplier"),
      embedding: multiplier("embedding_multiplier"),
      residual: multiplier("residual_multiplier"),
      logitsDivisor: multiplier("logits_scaling"),
    },
  };
}
