import { fileURLToPath } from "node:url";
import { build, defaultClientConditions } from "vite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { tinyQwen35, wideLlama } from "../../packages/gpu/test/tiny-onnx.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { serve } from "./serve.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const nearly = (scores) => scores.map((score) => expect.closeTo(score, 3));

const vocabulary = 4096;
const shortlistBytes = 520;
/** Of the KV cache, for each token. */
const cacheBytes = 256;

describe.skipIf(!hasChromium)("the ONNX runtime on WebGPU's software adapter", () => {
  let browser, site, page;

  beforeAll(async () => {
    const outDir = folderWith();
    await build({
      root: path("runtime-site"),
      configFile: false,
      logLevel: "error",
      resolve: { conditions: ["onnxruntime-web-use-extern-wasm", ...defaultClientConditions] },
      build: { outDir, emptyOutDir: true, minify: false },
    });
    site = await serve({
      "/llama/": await wideLlama(vocabulary),
      "/qwen/": tinyQwen35(),
      "/runtime/": path("../../packages/gpu/dist"),
      "/": outDir,
    });
    browser = await launchChromium();
    page = await browser.newPage();
    await page.goto(site.url);
    await page.evaluate(async () => {
      window.runtimes = { llama: await load("llama"), qwen: await load("qwen") };
    });
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  it.each([32, 512])("moves few bytes for a token and none for a rewind, after %i tokens", async (length) => {
    const bytes = await page.evaluate(async (count) => {
      const [sequence] = runtimes.llama.sequences;
      await sequence.rewind(0);
      await sequence.feed(tokens(count - 16));
      const onlyOne = { allows: (token) => token === 4000, accept() {} };
      return {
        feed: await traffic(() => sequence.feed(tokens(16))),
        token: await traffic(() => sequence.step([1], sampler())),
        sampled: await traffic(() => sequence.step([2], sampler({ temperature: 1, topK: 20 }))),
        draft: await traffic(() => sequence.verify([3], [4, 5, 6], sampler(), (_, pick) => pick())),
        rewind: await traffic(() => sequence.rewind(count + 1)),
        afterRewind: await traffic(() => sequence.step([2], sampler())),
        score: await traffic(() => sequence.score([7], [8, 9, 10])),
        unlikely: await traffic(() => sequence.step([1], sampler({ matcher: () => onlyOne }))),
      };
    }, length);
    expect(Object.fromEntries(Object.entries(bytes).map(([name, { down }]) => [name, down]))).toEqual({
      feed: 0,
      token: shortlistBytes,
      sampled: shortlistBytes,
      draft: 4 * shortlistBytes,
      rewind: 0,
      afterRewind: shortlistBytes,
      score: 3 * 4,
      unlikely: shortlistBytes + 4 * vocabulary,
    });
    expect(bytes.rewind.up).toBe(0);
    expect(bytes.afterRewind.up).toBe(bytes.token.up);
    for (const { up } of Object.values(bytes)) expect(up).toBeLessThan(8 * cacheBytes);
  });

  it.each(["llama", "qwen"])("scores after a rewind of %s as from scratch, in a copy too", async (model) => {
    const { fresh, rewound, copied, rewind } = await page.evaluate(async (name) => {
      const [one, other] = runtimes[name].sequences;
      const score = (sequence, from) => sequence.score(tokens(40).slice(from), [8, 9, 10]);
      await one.rewind(0);
      // A batch of 32 tokens or more takes another of the runtime's shaders.
      const fresh = await score(one, 0);
      await one.rewind(0);
      await one.feed(tokens(37));
      await one.checkpoint("turn");
      await one.feed(tokens(5, 100));
      await other.copy(one);
      const rewind = await traffic(() => one.rewind(37));
      const rewound = await score(one, 37);
      await other.rewind(37);
      return { fresh, rewound, copied: await score(other, 37), rewind };
    }, model);
    expect([rewound, copied, rewind]).toEqual([nearly(fresh), nearly(fresh), { up: 0, down: 0 }]);
  });

  it("uploads each part of a saved prefix once, and then restores it within the GPU", async () => {
    const { fresh, restored, saves, restores } = await page.evaluate(async () => {
      const [saves, restores, restored] = [[], [], []];
      const [sequence] = runtimes.llama.sequences;
      await sequence.rewind(0);
      for (const length of [8, 12]) {
        await sequence.feed(tokens(length).slice(sequence.tokens.length));
        saves.push(await traffic(() => runtimes.llama.prefixes.keep(sequence)));
      }
      const fresh = await sequence.score([7], [8, 9]);
      const { prefixes, sequences } = await load("llama");
      for (const each of sequences) {
        restores.push(await traffic(() => prefixes.restore(each, tokens(12))));
        restored.push(await each.score([7], [8, 9]));
      }
      return { fresh, restored, saves, restores };
    });
    expect(restored).toEqual([nearly(fresh), nearly(fresh)]);
    expect([...saves, ...restores]).toEqual([
      { up: 0, down: 8 * cacheBytes },
      { up: 0, down: 4 * cacheBytes },
      { up: 12 * cacheBytes, down: 0 },
      { up: 0, down: 0 },
    ]);
  });

  it.each(["float32", "float16"])("picks and scores from %s logits as the processor does", async (type) => {
    const { gpu, processor } = await page.evaluate(async (type) => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      const queue = new GpuQueue(device, () => {});
      const [width, places, kept] = [5001, 5, 4];
      const Values = type === "float16" ? Float16Array : Float32Array;
      const noise = (at) => (Math.sin(at * 12.9898) * 43758.5453) % 1;
      const rows = [
        noise,
        (at) => 10 * noise(at),
        // Many ties, only negative logits, and the best tokens all in one lane of the shader.
        (at) => Math.round(300 * noise(at)) / 16,
        (at) => noise(at) - 20,
        (at) => noise(at) + ((at % width) % 256 === 3 ? 5 : 0),
      ];
      const values = Values.from({ length: places * width }, (_, at) => rows[Math.floor(at / width)](at));
      const onGpu = new GpuLogits(
        queue,
        queue.buffer(values.byteLength, values),
        { type, dims: [1, places, width] },
        kept,
      );
      const every = (step) => () => ({ allows: (token) => token % step === 0, accept() {} });
      const results = async (logits) => {
        const picks = [];
        for (let place = 0; place < kept; place++) {
          const { tokens: likeliest } = await onGpu.shortlist(place);
          const settings = [
            {},
            { matcher: every(7) },
            { matcher: every(1000) },
            { repeatPenalty: 2, recent: () => likeliest.slice(0, 5) },
            { presencePenalty: 3, recent: () => likeliest },
            { repeatPenalty: 0.1, recent: () => tokens(50) },
            { presencePenalty: -30, recent: () => [11] },
            ...[5, 40, 64, 0].flatMap((topK) => [1, 2, 3].map((seed) => ({ temperature: 2, topK, seed }))),
          ];
          for (const each of settings)
            picks.push(await pick(logits(), place, sampler(each), { bytes: () => [0] }));
        }
        return { picks, scores: await logits().score([0, 17, 4000, 5000]) };
      };
      return {
        gpu: await results(() => onGpu),
        processor: await results(() => processorLogits(values.slice(), width, kept)),
      };
    }, type);
    expect(gpu).toEqual({ picks: processor.picks, scores: nearly(processor.scores) });
  });

  it("fails, and gives no zeros, when the GPU refuses its work", async () => {
    const outcome = await page.evaluate(async () => {
      const failures = [];
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      const queue = new GpuQueue(device, (cause) => failures.push(cause));
      const read = await queue.read(0, 64, () => queue.buffer(16)).catch(() => "rejected");
      return [read, failures.length];
    });
    expect(outcome).toEqual(["rejected", 1]);
  });
});
