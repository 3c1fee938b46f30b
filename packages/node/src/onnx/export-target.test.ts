import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../test/folders.ts";
import { mockHub } from "../../test/mock-hub.ts";
import { llamaFiles } from "../../test/safetensors-model.ts";
import { exportModel } from "../index.ts";

const model = folderWith(llamaFiles());

it("replaces an earlier export's builds, and keeps the files that were put beside them", async () => {
  const target = folderWith();
  await exportModel(model, target);
  for (const name of ["model_q4.onnx", "classifier.onnx"]) writeFileSync(join(target, "onnx", name), "");
  await exportModel(model, target);
  const names = readdirSync(join(target, "onnx"));
  expect(names).toEqual(expect.arrayContaining(["classifier.onnx", "model_quantized.onnx"]));
  expect(names).not.toContain("model_q4.onnx");
});

it.each([
  [{ "config.json": "{}", "onnx/model.onnx": "mine" }],
  [{ "tokenizer.json": "mine", "onnx/classifier.onnx": "mine" }],
  [{ "onnx/model_quantized.onnx": "mine" }],
])("refuses a folder with %j, which another program wrote", async (files) => {
  const target = folderWith(files);
  await expect(exportModel(model, target)).rejects.toThrow(/holds other files/);
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(target, name), "utf8")).toBe(text);
});

it("keeps a build and settings that were added to an export, and refuses to replace them", async () => {
  const [target, added] = [folderWith(), ["onnx/model_q4.onnx", "generation_config.json"]];
  const { "generation_config.json": _, ...bare } = llamaFiles();
  await exportModel(folderWith(bare), target);
  for (const name of added) writeFileSync(join(target, name), "mine");
  await exportModel(folderWith(bare), target);
  await expect(exportModel(folderWith({ ...bare, "generation_config.json": "{}" }), target)).rejects.toThrow(
    /generation_config.json is not from an export/,
  );
  for (const name of added) expect(readFileSync(join(target, name), "utf8")).toBe("mine");
  expect(existsSync(join(target, "config.json"))).toBe(true);
});

it.each([
  ["was interrupted", "config.json"],
  ["has no list of its files", ".gerbil-export.json"],
])("replaces an export that %s", async (_, missing) => {
  const target = folderWith();
  await exportModel(model, target);
  rmSync(join(target, missing));
  await exportModel(model, target);
  expect(existsSync(join(target, missing))).toBe(true);
});

it("copies a hub's build for each kind of device, WASM too", async () => {
  const builds = ["model_q4.onnx", "model_q4f16.onnx", "model_quantized.onnx"];
  await mockHub({
    "some/model": {
      "config.json": JSON.stringify({ architectures: ["OtherForCausalLM"] }),
      "tokenizer.json": "{}",
      "tokenizer_config.json": "{}",
      ...Object.fromEntries([...builds, "model.onnx"].map((name) => [`onnx/${name}`, name])),
    },
  });
  const target = folderWith();
  for (const _ of ["first", "again"])
    await exportModel("some/model", target, { cacheDir: folderWith(), onProgress() {} });
  expect(readdirSync(join(target, "onnx")).sort()).toEqual(builds);
});
