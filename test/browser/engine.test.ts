import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { tinyLlama, tinyQwen35 } from "../../packages/gpu/test/tiny-onnx.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { realTemplate } from "../../packages/node/test/real-templates.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { serve } from "./serve.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

describe.skipIf(!hasChromium)("WebGPUEngine in a minified page under a strict CSP", () => {
  const outDir = folderWith();
  let browser, site, llama, page, requests;

  beforeAll(async () => {
    const alias = {
      "@gerbil/gpu": path("../../packages/gpu/dist/index.js"),
      "@gerbil/tools": path("../../packages/tools/dist/browser.js"),
    };
    await build({
      root: path("site"),
      configFile: false,
      logLevel: "error",
      resolve: { alias },
      build: { outDir, emptyOutDir: true },
    });
    llama = await tinyLlama();
    site = await serve({ "/llama/": llama, "/qwen/": tinyQwen35(realTemplate("Qwen3.5-4B")), "/": outDir });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });
  beforeEach(async () => {
    Object.assign(site.state, { down: false, downloads: [] });
    page = await browser.newPage();
    requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    await page.goto(site.url);
  });
  afterEach(async () => {
    expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
    await page.close();
  });

  /** Makes `window.engine`, and returns its info and progress, or the error. */
  const create = (options) =>
    page.evaluate(async (given) => {
      const progress = [];
      try {
        window.engine = await WebGPUEngine.create({
          model: "/llama",
          onProgress: (each) => progress.push(each),
          ...given,
        });
        return { ...engine.info, progress };
      } catch ({ code, message }) {
        return { code, message };
      }
    }, options);
  const say = () =>
    page.evaluate(() =>
      engine.generate("Hello", { maxTokens: 6 }).then(
        ({ usage }) => usage.outputTokens,
        ({ code, message }) => `${code}: ${message}`,
      ),
    );

  it("gives the page's own thread less than 72 kB", () => {
    const [script] = readdirSync(join(outDir, "assets")).filter((name) => name.startsWith("index"));
    expect(gzipSync(readFileSync(join(outDir, "assets", script))).length).toBeLessThan(72_000);
  });

  it.each(["/llama", "/qwen"])(
    "makes a valid call on WebGPU with %s, reuses its cache, and agrees with WASM",
    async (model) => {
      const runs = [];
      for (const device of ["webgpu", "wasm"]) {
        expect(await create({ model, device })).toMatchObject({ device });
        runs.push(
          await page.evaluate(async () => {
            const tools = [
              {
                name: "go",
                description: "",
                parameters: [{ name: "to", enum: ["up", "down"] }],
                execute: () => "ok",
              },
            ];
            const { steps, usage } = await engine.generateWithTools("Go", {
              tools,
              toolChoice: "required",
              maxSteps: 2,
              maxTokens: 80,
            });
            const again = await engine.generate("Stay", { tools, maxTokens: 1 });
            await engine.dispose();
            return {
              steps: steps.slice(0, 2),
              cached: usage.cachedTokens > 50 && again.usage.cachedTokens > 50,
            };
          }),
        );
      }
      expect(runs[0]).toMatchObject({
        steps: [{ args: { to: expect.stringMatching(/^(up|down)$/) } }, { result: "ok" }],
        cached: true,
      });
      expect(runs[1]).toEqual(runs[0]);
    },
  );

  it("reads the arguments of a minified tool file that has no parameters", async () => {
    await create({});
    const grammar = await page.evaluate(async () => {
      const events = [];
      await engine.generateWithTools("Go", {
        tools: [weather],
        trace: true,
        maxTokens: 1,
        onEvent: (event) => events.push(event),
      });
      return events[0].grammar;
    });
    expect(grammar).toContain("city");
  });

  it("prefers WASM to a software adapter and says so, shows progress, and then loads offline", async () => {
    const { device, gpuProblem, progress } = await create();
    expect([device, gpuProblem]).toEqual(["wasm", expect.stringContaining("software adapter")]);
    const { loaded, total } = progress.findLast(({ type }) => type === "download");
    expect([loaded, progress.at(-1).type]).toEqual([total, "notice"]);
    site.state.down = true;
    await page.reload();
    await create();
    expect(await say()).toBe(6);
    expect(
      await page.evaluate(() => removeFromBrowserCache("/llama").then(() => isInBrowserCache("/llama"))),
    ).toBe(false);
    expect(await create()).toMatchObject({ code: "download_failed" });
  });

  it("fetches a site's own model again only when it has changed", async () => {
    const weightDownloads = () => site.state.downloads.filter((name) => name.endsWith("_data")).length;
    await create();
    await create();
    expect(weightDownloads()).toBe(1);
    utimesSync(join(llama, "onnx", "model_quantized.onnx_data"), 1, 1);
    await create();
    expect(weightDownloads()).toBe(2);
  });

  it("reports a full cache, and then runs without it", async () => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize: 40_000 });
    expect(await create()).toMatchObject({ code: "disk_full" });
    await create();
    expect(await say()).toBe(6);
  });

  describe("before a large download", () => {
    /** Loads a model that claims a size, and that would fail if its weights were fetched. */
    async function createLarge(megabytes, options) {
      await page.route("**/large/**", (route) =>
        route.request().method() === "HEAD"
          ? route.fulfill({
              headers: {
                "content-length": String(megabytes * 1e6),
                "content-type": "application/octet-stream",
              },
            })
          : route.fulfill({ json: {} }),
      );
      return page.evaluate(async (given) => {
        let problem;
        const onUnsuitable = (found) => {
          problem = found;
          return "/llama";
        };
        window.engine = await WebGPUEngine.create({ model: "/large", onUnsuitable, ...given });
        return { problem, url: engine.info.url };
      }, options);
    }
    const largeDownloads = () => requests.filter((url) => /large\/tokenizer/.test(url));

    it("learns that the model would be too slow, and loads another", async () => {
      expect(await createLarge(300, { device: "wasm" })).toMatchObject({
        problem: { megabytes: 300, tooSlow: true, alternative: "SmolLM2-135M-Instruct" },
        url: `${site.url}/llama/`,
      });
      expect([await say(), largeDownloads()]).toEqual([6, []]);
    });

    it("learns that this private window cannot store the model, whatever its quota", async () => {
      const { problem } = await createLarge(900, { device: "webgpu" });
      expect([problem.tooSlow, problem.storable, largeDownloads()]).toEqual([false, false, []]);
    });
  });

  it("takes its first turn again on WASM if the GPU fails at it", async () => {
    await create({ device: "webgpu" });
    await page.workers()[0].evaluate(() => {
      GPUDevice.prototype.createCommandEncoder = () => {
        throw new Error("The driver failed");
      };
    });
    expect(await say()).toBe(6);
    expect(await page.evaluate(() => engine.info)).toMatchObject({
      device: "wasm",
      gpuProblem: expect.any(String),
    });
  });

  it("runs the built-in tools, and ends endless or greedy code", async () => {
    const results = await page.evaluate(async () => {
      const { bash, calculator, httpFetch, javascript, wait } = await loadTools();
      const calls = [
        [bash(), { commands: "echo a > f; cat f f | wc -l" }],
        [javascript(), { code: "[typeof fetch, 6 * 7]" }],
        [javascript({ maxDurationMs: 100 }), { code: "for (;;) {}" }],
        [javascript({ maxMemoryBytes: 1e7 }), { code: "const a = []; for (;;) a.push(new Uint8Array(1e6))" }],
        [bash({ maxMemoryBytes: 1e6 }), { commands: "a=xx; while true; do a=$a$a; done" }],
        [httpFetch({ allowHosts: [location.host] }), { url: `${location.href}llama/config.json` }],
        [httpFetch(), { url: location.href }],
        [wait(), { ms: 1 }],
        [calculator(), { expression: "6 * 7" }],
      ];
      return Promise.all(
        calls.map(async ([tool, args]) => tool.execute(args)).map((call) => call.catch(String)),
      );
    });
    const saying = (text) => expect.stringContaining(text);
    expect(results).toMatchObject([
      "2",
      '["undefined",42]',
      saying("out of time"),
      saying("out of memory"),
      saying("out of memory"),
      { status: 200 },
      saying("allowHosts"),
      { waited: 1 },
      42,
    ]);
  });

  it("runs without Cache Storage", async () => {
    await page.route("**/worker-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: `delete WorkerGlobalScope.prototype.caches;${await response.text()}`,
      });
    });
    await create();
    expect([await say(), await page.evaluate(() => isInBrowserCache("/llama"))]).toEqual([6, false]);
  });

  it.each([
    ["ends", () => void setTimeout(close), /it ended/],
    ["loses its GPU", () => self.device.destroy(), /GPU was lost/],
  ])("fails a call when its worker %s, and recovers for the next", async (_, harm, message) => {
    await create({ device: "webgpu" });
    const [worker] = page.workers();
    await worker.evaluate(() => {
      const { createCommandEncoder } = GPUDevice.prototype;
      GPUDevice.prototype.createCommandEncoder = function (...args) {
        self.device = this;
        return createCommandEncoder.apply(this, args);
      };
    });
    await say();
    const pending = page.evaluate(() =>
      engine
        .generate("word ".repeat(300), { temperature: 2 })
        .catch((error) => `${error.code} ${error.message}`),
    );
    await worker.evaluate(harm);
    expect(await pending).toMatch(message);
    expect(await say()).toBe(6);
  });

  it("does not repeat a load that killed the tab until it is asked again", async () => {
    await page.route("**/config.json", () => {});
    await page.evaluate(() => void WebGPUEngine.create({ model: "/llama" }));
    const leftBehind = await page.evaluate(() => ({ ...sessionStorage }));
    await page.unrouteAll();
    await page.reload();
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    await page.evaluate((marks) => Object.assign(sessionStorage, marks) && null, leftBehind);
    expect(await create()).toMatchObject({ code: "load_crashed" });
    expect(await create()).toMatchObject({ device: "wasm" });
  });

  it("stops reading a long prompt when it is aborted", async () => {
    await create({ sequences: 1 });
    const { inputTokens, cachedTokens } = await page.evaluate(async () => {
      const prompt = "a long prompt ".repeat(130);
      const aborter = new AbortController();
      const tools = [];
      await engine
        .generateWithTools(prompt, {
          tools,
          trace: true,
          signal: aborter.signal,
          onEvent: () => aborter.abort(),
        })
        .catch(() => {});
      return (await engine.generate(prompt, { maxTokens: 1 })).usage;
    });
    expect(cachedTokens).toBeLessThan(inputTokens - 32);
  });

  it("holds no more GPU memory after 100 runs than after 30", async () => {
    await create({ device: "webgpu", model: "/qwen" });
    const [worker] = page.workers();
    await worker.evaluate(() => {
      const [{ createBuffer }, { destroy }] = [GPUDevice.prototype, GPUBuffer.prototype];
      self.buffers = new Set();
      GPUDevice.prototype.createBuffer = function (options) {
        const buffer = createBuffer.call(this, options);
        if (options.usage & GPUBufferUsage.STORAGE) buffers.add(buffer);
        return buffer;
      };
      GPUBuffer.prototype.destroy = function () {
        buffers.delete(this);
        destroy.call(this);
      };
    });
    const bytesAfter = async (runs) => {
      await page.evaluate(async (count) => {
        for (let run = 0; run < count; run++) await engine.generate(`Run ${run % 10}`, { maxTokens: 2 });
      }, runs);
      return worker.evaluate(() => [...buffers].reduce((sum, { size }) => sum + size, 0));
    };
    const early = await bytesAfter(30);
    expect(early).toBeGreaterThan(0);
    expect(await bytesAfter(70)).toBeLessThanOrEqual(early);
  });
});
