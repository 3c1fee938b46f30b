import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { folderWith } from "../../test/folders.ts";
import { mockHub } from "../../test/mock-hub.ts";
import { adapterFiles, graniteFiles, llamaFiles } from "../../test/safetensors-model.ts";
import { exportModel, listModels, pullModel, removeModel } from "../index.ts";
import { shippedAdapter } from "../installed.ts";

vi.mock("../installed.ts", { spy: true });

const fresh = () => ({ cacheDir: folderWith(), onProgress() {} });
const converted = async (model, options = fresh()) => readFileSync((await pullModel(model, options)).path);
async function exported(model, options = fresh()) {
  const target = folderWith();
  await exportModel(model, target, options);
  return readFileSync(join(target, "onnx/model_quantized.onnx_data"));
}

const llamaModules = { "self_attn.q_proj": 32, "self_attn.v_proj": 32, "mlp.down_proj": 32 };
const graniteModules = {
  "self_attn.k_proj": 32,
  "shared_mlp.input_linear": 64,
  "shared_mlp.output_linear": 32,
};

describe("an adapter's folder", () => {
  it.each([
    ["Llama", llamaFiles, llamaModules, {}, 2],
    ["Granite", graniteFiles, graniteModules, {}, 2],
    ["Llama, with rsLoRA", llamaFiles, llamaModules, { use_rslora: true }, 4],
  ])("converts and exports like the merged weights of a %s", async (_, filesOf, modules, config, scale) => {
    const { files, merge } = adapterFiles(folderWith(filesOf()), modules, { config });
    const [adapter, merged] = [folderWith(files), folderWith(filesOf({ change: merge(scale) }))];
    expect((await converted(adapter)).equals(await converted(merged))).toBe(true);
    expect((await converted(adapter)).equals(await converted(folderWith(filesOf())))).toBe(false);
    expect((await exported(adapter)).equals(await exported(merged))).toBe(true);
  });

  it("may have another adapter as its base, by a relative path", async () => {
    const first = adapterFiles(folderWith(llamaFiles()), llamaModules);
    const second = adapterFiles(`../${basename(folderWith(first.files))}`, llamaModules, { seed: 8 });
    const merged = llamaFiles({ change: (tensor) => second.merge(2)(first.merge(2)(tensor)) });
    expect((await converted(folderWith(second.files))).equals(await converted(folderWith(merged)))).toBe(
      true,
    );
  });

  it("brings its own chat template", async () => {
    const base = folderWith({ ...llamaFiles(), "chat_template.jinja": "theirs" });
    const adapter = folderWith({
      ...adapterFiles(base, llamaModules).files,
      "chat_template.jinja": "our own",
    });
    const target = folderWith();
    await exportModel(adapter, target, fresh());
    expect((await converted(adapter)).includes("our own")).toBe(true);
    expect(readFileSync(join(target, "chat_template.jinja"), "utf8")).toBe("our own");
  });

  it.each([
    ["DoRA", { config: { use_dora: true } }, "model_unsupported", /sets use_dora.*merge_and_unload/],
    ["scales by module", { config: { alpha_pattern: { q_proj: 1 } } }, "model_unsupported", /alpha_pattern/],
    ["a changed base", { config: { init_lora_weights: "pissa" } }, "model_unsupported", /pissa/],
    ["another method", { config: { peft_type: "IA3" } }, "model_unsupported", /IA3/],
    ["another rank", { config: { r: 8 } }, "model_unsupported", /does not fit.*q_proj/],
    ["another base's modules", { modules: graniteModules }, "model_unsupported", /does not fit.*shared_mlp/],
    ["no alpha", { config: { lora_alpha: null } }, "model_corrupt", /lora_alpha/],
    ["infinite weights", { size: Number.POSITIVE_INFINITY }, "model_corrupt", /not all finite/],
    [
      "a GGUF base",
      { config: { base_model_name_or_path: "Qwen/Qwen3-0.6B" } },
      "model_unsupported",
      /lora option/,
    ],
    ["no base", { config: { base_model_name_or_path: null } }, "model_not_found", /names no base/],
    ["a lost base", { config: { base_model_name_or_path: "./lost" } }, "model_not_found", /no folder.*lost/],
    ["itself as its base", { config: { base_model_name_or_path: "." } }, "model_unsupported", /more than 8/],
  ])("is refused with %s", async (_, { modules = llamaModules, ...options }, code, message) => {
    const { files } = adapterFiles(folderWith(llamaFiles()), modules, options);
    await expect(converted(folderWith(files))).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

describe("gerbil-350m", () => {
  const repo = "ibm-granite/granite-4.0-350m";
  async function shipped() {
    const { files, merge } = adapterFiles(repo, graniteModules);
    const folder = folderWith(files);
    shippedAdapter.mockReturnValue(folder);
    const merged = folderWith(graniteFiles({ change: merge(2) }));
    return { folder, merged, hub: await mockHub({ [repo]: graniteFiles() }), options: fresh() };
  }

  it("shares one download with Granite, in conversion and export", async () => {
    const { hub, merged, options } = await shipped();
    const plain = await converted(repo, options);
    hub.close();
    expect(plain.equals(await converted(folderWith(graniteFiles())))).toBe(true);
    expect((await converted("gerbil-350m", options)).equals(await converted(merged))).toBe(true);
    expect((await exported("gerbil-350m", options)).equals(await exported(merged))).toBe(true);
    expect((await converted("granite-4.0-350m", options)).equals(plain)).toBe(true);
  });

  it("is merged again, without a network, only when the adapter's content changes", async () => {
    const { folder, hub, options } = await shipped();
    const weights = join(folder, "adapter_model.safetensors");
    const written = async () => statSync((await pullModel("gerbil-350m", options)).path).mtimeMs;
    const first = await written();
    hub.close();
    utimesSync(weights, 1, 1);
    expect(await written()).toBe(first);

    const { files, merge } = adapterFiles(repo, graniteModules, { seed: 8 });
    writeFileSync(weights, files["adapter_model.safetensors"]);
    utimesSync(weights, 1, 1);
    const expected = await converted(folderWith(graniteFiles({ change: merge(2) })));
    expect((await converted("gerbil-350m", options)).equals(expected)).toBe(true);
  });

  it("runs its cached merge where the adapter is not installed, and else says so", async () => {
    const { options } = await shipped();
    const before = await converted("gerbil-350m", options);
    shippedAdapter.mockReturnValue(undefined);
    expect((await converted("gerbil-350m", options)).equals(before)).toBe(true);
    await expect(converted("gerbil-350m")).rejects.toThrow(/adapter of gerbil-350m is not among/);
  });

  it("lists the shared download, which goes with the last model that was made from it", async () => {
    const { options } = await shipped();
    const cached = async () => (await listModels(options)).filter((each) => each.cached).map(({ id }) => id);
    for (const model of ["gerbil-350m", repo]) await pullModel(model, options);
    await removeModel(repo, options);
    expect(await cached()).toEqual(["gerbil-350m", "granite-4.0-350m:SAFETENSORS"]);
    await removeModel("gerbil-350m", options);
    expect(readdirSync(join(options.cacheDir, "models"))).toEqual([]);
  });
});
