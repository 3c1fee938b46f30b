import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { folderWith } from "../../test/folders.ts";
import { graniteFiles, llamaFiles } from "../../test/safetensors-model.ts";
import { exportModel, LlamaEngine, pullModel } from "../index.ts";

const cacheDir = folderWith();
const convert = async (files) => readFileSync((await pullModel(folderWith(files), { cacheDir })).path);

it.each([{ dtype: "BF16" }, { dtype: "F16" }, { sharded: true }])(
  "converts %o to the same bytes as one f32 file",
  async (kind) => {
    expect((await convert(llamaFiles(kind))).equals(await convert(llamaFiles()))).toBe(true);
  },
);

const without = (name, { [name]: _, ...files }) => files;
const unprefixed = (name) => name.replace("model.", "");
const withTokenizer = (change) => {
  const tokenizer = JSON.parse(llamaFiles()["tokenizer.json"]);
  change(tokenizer);
  return { ...llamaFiles(), "tokenizer.json": JSON.stringify(tokenizer) };
};
const unlistedShards = without("model.safetensors.index.json", llamaFiles({ sharded: true }));
const weights = llamaFiles()["model.safetensors"];
const weightless = without("model.safetensors", llamaFiles());

async function exported(files) {
  const target = folderWith();
  await exportModel(folderWith(files), target, { cacheDir, onProgress() {} });
  return Buffer.concat(
    ["", "_data"].map((end) => readFileSync(join(target, `onnx/model_quantized.onnx${end}`))),
  );
}

it.each(
  Object.entries({
    "only the head of two tied tensors": llamaFiles({
      rename: (name) => name.replace("model.embed_tokens", "lm_head"),
    }),
    "a base model's names": llamaFiles({ rename: unprefixed, config: { architectures: ["LlamaModel"] } }),
    "a compiled, distributed model's names": llamaFiles({ rename: (name) => `module._orig_mod.${name}` }),
    "rotary buffers": llamaFiles({
      extra: ["model.layers.0.self_attn.rotary_emb.inv_freq", "model.rotary_emb.cos_cached"],
    }),
    "newer settings": llamaFiles({
      config: {
        dtype: "float32",
        head_dim: null,
        rope_parameters: { rope_type: "default", rope_theta: 10_000 },
      },
    }),
    "older settings": llamaFiles({ config: { architectures: ["LLaMAForCausalLM"], hidden_act: "swish" } }),
    "shards without an index": unlistedShards,
    "weights under another name": { ...weightless, "tuned.safetensors": weights },
    "merges as pairs": withTokenizer(({ model }) => {
      model.merges = model.merges.map((merge) => merge.split(" "));
    }),
    "an empty list of normalisers": withTokenizer((tokenizer) => {
      tokenizer.normalizer = { type: "Sequence", normalizers: [] };
    }),
  }),
)("converts and exports a model with %s like the usual one", async (_, files) => {
  expect((await convert(files)).equals(await convert(llamaFiles()))).toBe(true);
  expect((await exported(files)).equals(await exported(llamaFiles()))).toBe(true);
});

it("runs a Granite whose multipliers change nothing like the Llama with its weights", async () => {
  const reply = async (files) => {
    const engine = await LlamaEngine.create({ model: folderWith(files), cacheDir });
    onTestFinished(() => engine.dispose());
    return (await engine.generate("hi", { maxTokens: 12, temperature: 1, seed: 1 })).text;
  };
  const llama = await reply(llamaFiles());
  expect(await reply(graniteFiles())).toBe(llama);
  expect(await reply(graniteFiles({ config: { logits_scaling: 100 } }))).not.toBe(llama);
});

it("reads JSON files with a BOM and CRLF like clean ones", async () => {
  const files = llamaFiles();
  const windows = { ...files, "config.json": `\uFEFF${files["config.json"].replaceAll(",", ",\r\n")}` };
  expect((await convert(windows)).equals(await convert(files))).toBe(true);
});

it("runs a folder, converting it once and again only after a change", async () => {
  const model = folderWith(llamaFiles());
  const engine = await LlamaEngine.create({ model, cacheDir });
  expect((await engine.generate("hi", { maxTokens: 4 })).usage.inputTokens).toBeGreaterThan(2);
  await engine.dispose();
  const converted = async () => statSync((await pullModel(model, { cacheDir })).path).mtimeMs;
  const first = statSync(engine.info.path).mtimeMs;
  expect(await converted()).toBe(first);
  writeFileSync(join(model, "chat_template.jinja"), "{{ messages[0].content }}");
  expect(await converted()).not.toBe(first);
});

const whole = llamaFiles();
it.each([
  [
    "another architecture",
    llamaFiles({ config: { architectures: ["GPT2LMHeadModel"] } }),
    "model_unsupported",
    /GPT2LMHeadModel/,
  ],
  ["Mamba layers", graniteFiles({ config: { layer_types: ["mamba"] } }), "model_unsupported", /Mamba layers/],
  ["experts", graniteFiles({ config: { num_local_experts: 64 } }), "model_unsupported", /mixture of experts/],
  [
    "Granite without RoPE",
    graniteFiles({ config: { position_embedding_type: "nope" } }),
    "model_unsupported",
    /rotary/,
  ],
  [
    "text for a multiplier",
    graniteFiles({ config: { logits_scaling: "4" } }),
    "model_corrupt",
    /logits_scaling/,
  ],
  [
    "another tokenizer",
    { ...whole, "tokenizer.json": '{"model": {"type": "Unigram"}}' },
    "model_unsupported",
    /not byte-level BPE/,
  ],
  [
    "a missing layer",
    llamaFiles({ config: { num_hidden_layers: 2 } }),
    "model_corrupt",
    /no tensor model.layers.1/,
  ],
  ["a wrong shape", llamaFiles({ config: { intermediate_size: 64 } }), "model_corrupt", /has the shape/],
  [
    "a cut file",
    { ...whole, "model.safetensors": whole["model.safetensors"].subarray(0, 9000) },
    "model_corrupt",
    /model.safetensors/,
  ],
  [
    "an untied base model",
    llamaFiles({ rename: unprefixed, config: { tie_word_embeddings: false } }),
    "model_unsupported",
    /without lm_head.weight.*tie_word_embeddings/,
  ],
  [
    "unmerged LoRA weights",
    llamaFiles({ extra: ["model.layers.0.mlp.up_proj.lora_A.weight"] }),
    "model_unsupported",
    /merge it/,
  ],
  ["pickled weights", { ...weightless, "pytorch_model.bin": "" }, "model_unsupported", /pytorch_model.bin/],
  [
    "a lost shard",
    without("model-00002-of-00002.safetensors", unlistedShards),
    "model_corrupt",
    /1 of its 2 shards/,
  ],
  [
    "two sets of weights",
    { ...weightless, "a.safetensors": weights, "b.safetensors": weights },
    "model_unsupported",
    /which of a.safetensors, b/,
  ],
  ["broken JSON", { ...whole, "config.json": "{" }, "model_corrupt", /config.json/],
  ["a wild count", llamaFiles({ config: { vocab_size: 1e9 } }), "model_corrupt", /vocab_size.*limit/],
  ["text for a number", llamaFiles({ config: { rope_theta: "a" } }), "model_corrupt", /rope_theta/],
  [
    "merges that are not a list",
    { ...whole, "tokenizer.json": whole["tokenizer.json"].replace('"merges":', '"merges":1,"a":') },
    "model_corrupt",
    /wrong kind/,
  ],
  [
    "a tensor in the wrong place",
    {
      ...whole,
      "model.safetensors": Buffer.from(
        whole["model.safetensors"].latin1Slice().replace(":[0,", ":[4,"),
        "latin1",
      ),
    },
    "model_corrupt",
    /does not fit its shape/,
  ],
])("refuses %s and says why", async (_, files, code, message) => {
  await expect(convert(files)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});
