// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findInCatalogue } from "@gerbil/core/internal";
import { expect, it } from "vitest";
import { exportModel } from "../../node/src/index.ts";
import { folderWith } from "../../node/test/folders.ts";
import { mockHub } from "../../node/test/mock-hub.ts";
import { llamaFiles } from "../../node/test/safetensors-model.ts";
// The engine starts its worker from beside the built file.
import { WebGPUEngine } from "../dist/index.js";
import { tinyLlama } from "../test/tiny-onnx.ts";

const configIn = (folder) => JSON.parse(readFileSync(join(folder, "config.json"), "utf8"));

/** The format of a tiny export with this `gerbil` in its config.json. */
async function formatWith(gerbil) {
  const model = await tinyLlama();
  writeFileSync(join(model, "config.json"), JSON.stringify({ ...configIn(model), gerbil }));
  const engine = await WebGPUEngine.create({ model, onProgress() {} });
  await engine.dispose();
  return engine.info.format;
}

it("notes the catalogue's id in the export of a listed model, and none in another's", async () => {
  const { id, repo } = findInCatalogue("SmolLM2-360M-Instruct");
  await mockHub({ [repo]: llamaFiles() });
  const target = folderWith();
  await exportModel(id, target, { cacheDir: folderWith(), onProgress() {} });
  expect(configIn(target).gerbil).toEqual({ catalogueId: id });
  expect(configIn(await tinyLlama()).gerbil).toEqual({});
});

it("takes an export's format from the entry that its catalogueId names", async () => {
  expect(await formatWith({ catalogueId: "SmolLM2-1.7B-Instruct" })).toBe("smollm2");
  expect(await formatWith({})).not.toBe("smollm2");
});
