import { join } from "node:path";
import { byteSpellings } from "@gerbil/core/internal";
import { writeGguf } from "../src/convert/gguf-writer.ts";
import { tokenTypes } from "../src/convert/vocabulary.ts";
import { folderWith } from "./folders.ts";

const [width, heads, headSize, layers] = [64, 4, 16, 4];
export const merges = ["i n", "e r", "t h", "th e", "Ġ t", '" :', '" ,', '" }', "Ċ Ċ"];
export const plainTokens = [...byteSpellings, ...merges.map((merge) => merge.replace(" ", ""))];

const spellingOf = (text) => Array.from(Buffer.from(text), (byte) => byteSpellings[byte]).join("");

export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647 - 0.5;
  };
}

const attention = (queries = width) => ({
  "attn_q.weight": [queries, width],
  "attn_k.weight": [width, width],
  "attn_v.weight": [width, width],
  "attn_output.weight": [width, width],
});
const headNorms = { "attn_q_norm.weight": [headSize], "attn_k_norm.weight": [headSize] };

/** Even layers of the hybrid architectures are recurrent. */
const architectures = {
  llama: { settings: {}, layer: () => ({ "ffn_norm.weight": [width], ...attention() }) },
  lfm2: {
    settings: { "shortconv.l_cache": ["u32", 3], "attention.head_count_kv": ["u32", [0, heads, 0, heads]] },
    outputNorm: "token_embd_norm",
    layer: (recurrent) => ({
      "ffn_norm.weight": [width],
      ...(recurrent
        ? {
            "shortconv.conv.weight": [width, 3],
            "shortconv.in_proj.weight": [3 * width, width],
            "shortconv.out_proj.weight": [width, width],
          }
        : { ...attention(), ...headNorms }),
    }),
  },
  qwen35: {
    settings: {
      "rope.dimension_count": ["u32", 8],
      "rope.dimension_sections": ["i32", [2, 1, 1, 0]],
      "ssm.conv_kernel": ["u32", 4],
      "ssm.inner_size": ["u32", width],
      "ssm.state_size": ["u32", headSize],
      "ssm.time_step_rank": ["u32", heads],
      "ssm.group_count": ["u32", heads],
      full_attention_interval: ["u32", 2],
    },
    layer: (recurrent) => ({
      "post_attention_norm.weight": [width],
      ...(recurrent
        ? {
            "attn_qkv.weight": [3 * width, width],
            "attn_gate.weight": [width, width],
            "ssm_conv1d.weight": [3 * width, 4],
            "ssm_dt.bias": [heads],
            ssm_a: [heads],
            "ssm_beta.weight": [heads, width],
            "ssm_alpha.weight": [heads, width],
            "ssm_norm.weight": [headSize],
            "ssm_out.weight": [width, width],
          }
        : { ...attention(2 * width), ...headNorms }),
    }),
  },
};

/** A `follows` table. The model thinks "!" if its thinking is open, then makes one call if it may. */
export const caller = {
  "\n": "!",
  "!": "</think>",
  "</think>": "\n\n",
  "\n\n": "<tool_call>",
};

/**
 * Writes a GGUF model with random weights and returns its path. The first of `control` ends a turn. With `follows`,
 * a table from each token's spelling to the next one's, the model keeps to it where it may, and otherwise ends its
 * turn if it may.
 */
export async function tinyModel({
  architecture = "llama",
  template = undefined,
  control = ["<|im_end|>", "<|im_start|>"],
  userDefined = ["<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>", "<think>", "</think>"],
  follows = undefined,
} = {}) {
  const tokens = [...plainTokens, ...control, ...userDefined];
  const { settings, layer, outputNorm = "output_norm" } = architectures[architecture];
  const own = {
    context_length: ["u32", 8192],
    embedding_length: ["u32", width],
    block_count: ["u32", layers],
    feed_forward_length: ["u32", 2 * width],
    "attention.head_count": ["u32", heads],
    "attention.head_count_kv": ["u32", heads],
    "attention.layer_norm_rms_epsilon": ["f32", 1e-5],
    ...settings,
  };
  const typeOf = (token) =>
    tokenTypes[control.includes(token) ? "control" : userDefined.includes(token) ? "userDefined" : "normal"];
  const metadata = {
    "general.architecture": ["string", architecture],
    ...Object.fromEntries(Object.entries(own).map(([key, value]) => [`${architecture}.${key}`, value])),
    "tokenizer.ggml.model": ["string", "gpt2"],
    "tokenizer.ggml.pre": ["string", architecture === "qwen35" ? "qwen35" : "qwen2"],
    "tokenizer.ggml.tokens": ["string", tokens],
    "tokenizer.ggml.token_type": ["i32", tokens.map(typeOf)],
    "tokenizer.ggml.merges": ["string", merges],
    "tokenizer.ggml.eos_token_id": ["u32", plainTokens.length],
    "tokenizer.ggml.bos_token_id": ["u32", plainTokens.length + 1],
    "tokenizer.ggml.add_bos_token": ["bool", false],
    ...(template && { "tokenizer.chat_template": ["string", template] }),
  };

  const shapes = {
    "token_embd.weight": [tokens.length, width],
    [`${outputNorm}.weight`]: [width],
    "output.weight": [tokens.length, width],
  };
  const feedForward = {
    "ffn_gate.weight": [2 * width, width],
    "ffn_up.weight": [2 * width, width],
    "ffn_down.weight": [width, 2 * width],
  };
  for (let index = 0; index < layers; index++) {
    const parts = { "attn_norm.weight": [width], ...feedForward, ...layer(index % 2 === 0) };
    for (const [name, shape] of Object.entries(parts)) shapes[`blk.${index}.${name}`] = shape;
  }
  const random = seededRandom(7);
  const weights = Object.fromEntries(
    Object.entries(shapes).map(([name, [rows, columns]]) => [
      name,
      Float32Array.from({ length: rows * (columns ?? 1) }, () =>
        columns ? random() * 0.4 : name.endsWith("ssm_a") ? -0.1 : 1,
      ),
    ]),
  );
  if (follows) {
    // The first channel is high after every token, and one more after each token of the table.
    const rules = Object.entries(follows).map((pair) => pair.map(spellingOf));
    tokens.forEach((token, id) => {
      const embedding = [300, ...rules.map(([before]) => (token === before ? 300 : 0))];
      const output = [token === control[0] ? 6 : 0, ...rules.map(([, after]) => (token === after ? 12 : 0))];
      weights["token_embd.weight"].set(embedding, id * width);
      weights["output.weight"].set(output, id * width);
    });
  }
  const path = join(folderWith(), `${architecture}.gguf`);
  await writeGguf(
    path,
    metadata,
    Object.entries(shapes).map(([name, shape]) => ({
      name,
      shape,
      type: "F32",
      values: () => [weights[name]],
    })),
  );
  return path;
}
