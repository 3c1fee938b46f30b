import { gpuDtypes } from "@gerbil/core/internal";
import { expect, it } from "vitest";
import { folderWith } from "../../../node/test/folders.ts";
import { parseSource } from "../source.ts";
import { diskStorage } from "./disk-storage.ts";
import { ensureFiles } from "./ensure-files.ts";

const base = "https://models.invalid/m/";
const files = ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model_q4.onnx"];

/** A site with one build, which answers `site.missing` for other files. */
function siteWith(state) {
  const site = { files, missing: 404, ...state };
  const fetch = async (url) => {
    if (site.down) throw new Error("offline");
    const body = JSON.stringify({ model_type: site.type });
    return new Response(body, { status: site.files.includes(url.slice(base.length)) ? 200 : site.missing });
  };
  const storage = { ...diskStorage(folderWith()), fetch };
  return {
    site,
    loadBest: (...dtypes) =>
      ensureFiles({ id: "m", base, onHub: false }, dtypes, storage, () => {}, { wantsBest: true }),
    loadNamed: (dtype) => ensureFiles({ id: "m", base, onHub: false, dtype }, [], storage, () => {}),
    load: (...dtypes) => ensureFiles({ id: "m", base, onHub: false }, dtypes, storage, () => {}),
  };
}

it("keeps a cached build when another cannot be had", async () => {
  const { site, load } = siteWith();
  await load("q4");
  await expect(load("q5")).rejects.toMatchObject({ code: "model_not_found" });
  site.down = true;
  await expect(load("q8")).rejects.toMatchObject({ code: "download_failed" });
  expect((await load("q4")).dtype).toBe("q4");
});

it("gives WASM its own first choice over the build that a GPU has cached, if that can be had", async () => {
  const { site, load, loadBest } = siteWith();
  await load("q4");
  expect((await loadBest("q8", "q4")).dtype).toBe("q4");
  Object.assign(site, { files: [...files, "onnx/model_quantized.onnx"], down: true });
  expect((await loadBest("q8", "q4")).dtype).toBe("q4");
  site.down = false;
  expect((await loadBest("q8", "q4")).dtype).toBe("q8");
  expect((await load("q4", "q8")).dtype).toBe("q8");
});

it.each([
  ["llama", "q4f16"],
  ["granite", "q4"],
  ["granitemoehybrid", "q4"],
])("gives a GPU with 16-bit floats a build of %s that cannot overflow", async (type, dtype) => {
  const builds = [...files, "onnx/model_q4f16.onnx", "onnx/model_fp16.onnx"];
  const { load, loadNamed } = siteWith({ type, files: builds });
  expect((await load(...gpuDtypes.all)).dtype).toBe(dtype);
  expect((await loadNamed("q4f16")).dtype).toBe("q4f16");
  expect((await load(...gpuDtypes.all)).dtype).toBe(dtype);
});

it("loads from a bucket that answers 403 for the files that it lacks", async () => {
  expect((await siteWith({ missing: 403 }).load("q4f16", "q4")).dtype).toBe("q4");
  await expect(siteWith({ missing: 403, files: [] }).load("q4")).rejects.toMatchObject({
    code: "model_refused",
  });
});

it("waits out a 429 and a passing 403 of the hub", async () => {
  const refusals = [
    new Response(null, { status: 403 }),
    new Response(null, { status: 429, headers: { "retry-after": "0" } }),
  ];
  const storage = { ...diskStorage(folderWith()), fetch: async () => refusals.pop() ?? new Response("{}") };
  const events = [];
  await ensureFiles({ id: "m", base, onHub: true }, ["q4"], storage, (event) => events.push(event));
  expect(events[0]).toEqual({ type: "notice", message: expect.stringContaining("HTTP 429") });
});

it("fetches the default model's faster build, unless the former one is cached", async () => {
  const { formerBase, ...source } = parseSource("default");
  const load = (folder, named) =>
    ensureFiles(named, ["q4"], { ...diskStorage(folder), fetch: async () => new Response("{}") }, () => {});
  expect((await load(folderWith(), parseSource("default"))).base).toContain("Qwen3.5-0.8B-ONNX-OPT/");
  const upgraded = folderWith();
  await load(upgraded, { ...source, base: formerBase });
  expect((await load(upgraded, parseSource("default"))).base).toContain("Qwen3.5-0.8B-ONNX/");
});
