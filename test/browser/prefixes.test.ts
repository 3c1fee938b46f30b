import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { tinyLlama, tinyQwen35 } from "../../packages/gpu/test/tiny-onnx.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { realTemplate } from "../../packages/node/test/real-templates.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { serve } from "./serve.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** About 140 tokens, whose state has 36 kB. */
const systemFor = (name) => `${name} runs a shop. ${"Be brief, and be kind. ".repeat(5)}`;
const [ada, bob, eve] = ["Ada", "Bob", "Eve"].map(systemFor);

describe.skipIf(!hasChromium)("the prefixes that a page saves", () => {
  let browser, site, changing, page;

  beforeAll(async () => {
    const outDir = folderWith();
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
    changing = await tinyLlama();
    site = await serve({
      "/llama/": await tinyLlama(),
      "/changing/": changing,
      "/qwen/": tinyQwen35(realTemplate("Qwen3.5-4B")),
      "/": outDir,
    });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });
  beforeEach(async () => {
    page = await browser.newPage();
  });
  afterEach(() => page.close());

  /** Loads the page and sends a message under each system prompt. It gives the last reply. */
  async function visit(systems, options, message = "Hello") {
    await page.goto(site.url);
    return page.evaluate(
      async ([systems, options, message]) => {
        const settings = { model: "/llama", device: "wasm", guided: false, sequences: 1, ...options };
        window.engine = await WebGPUEngine.create(settings);
        let reply;
        for (const system of systems) reply = await engine.generate(message, { system, maxTokens: 8 });
        return { text: reply.text, restored: reply.usage.cachedTokens > 90 };
      },
      [systems, options, message],
    );
  }

  /** The bytes of each saved state, by its URL. */
  const saved = () =>
    page.evaluate(async () => {
      const cache = await caches.open("gerbil-models");
      const states = (await cache.keys()).filter(({ url }) => /gerbil-prefixes\/[\w-]+$/.test(url));
      const read = async ({ url }) => [url, (await (await cache.match(url)).bytes()).toBase64()];
      return Object.fromEntries(await Promise.all(states.map(read)));
    });

  it.each([
    ["/llama", "wasm"],
    ["/qwen", "wasm"],
    ["/qwen", "webgpu"],
  ])(
    "spare a returning visitor's first message with %s on %s, and change no reply",
    async (model, device) => {
      const first = await visit([ada], { model, device });
      expect(first.restored).toBe(false);
      expect(await visit([ada], { model, device })).toEqual({ text: first.text, restored: true });
    },
  );

  it("are the same whatever the visitor says", async () => {
    await visit([ada], {}, "My PIN is 1234");
    const first = await saved();
    await page.evaluate(() => caches.delete("gerbil-models"));
    await visit([ada], {}, "Something else altogether, and longer");
    expect(Object.values(first)).toHaveLength(1);
    expect(Object.values(await saved())).toEqual(Object.values(first));
  });

  it("are not restored for other tokens, another model, another device or new weights", async () => {
    await visit([ada], { model: "/changing" });
    expect((await visit([bob], { model: "/changing" })).restored).toBe(false);
    expect((await visit([ada], { model: "/llama" })).restored).toBe(false);
    expect((await visit([ada], { model: "/changing", device: "webgpu" })).restored).toBe(false);
    const change = (tensor) => ({ ...tensor, values: tensor.values.toReversed() });
    cpSync(await tinyLlama({ change }), changing, { recursive: true });
    expect((await visit([ada], { model: "/changing" })).restored).toBe(false);
    expect(Object.keys(await saved()).filter((url) => url.includes("/changing/"))).toHaveLength(1);
  });

  it("go with their model's files, and a running engine saves no more", async () => {
    await visit([ada], { model: "/changing" });
    await visit([ada]);
    await page.evaluate(async (system) => {
      await removeFromBrowserCache("/llama");
      await engine.generate("Hello", { system, maxTokens: 1 });
    }, bob);
    expect(Object.keys(await saved())).toEqual([expect.stringContaining("/changing/")]);
  });

  it("stay within prefixCacheMb, where the least recently used goes first", async () => {
    await visit([ada]);
    const megabytes = atob(Object.values(await saved())[0]).length / 1e6;
    const options = { prefixCacheMb: 2.5 * megabytes };
    await visit([bob, ada, eve, ada.repeat(2)], options);
    expect(Object.keys(await saved())).toHaveLength(2);
    expect((await visit([ada], options)).restored).toBe(true);
    expect((await visit([bob], options)).restored).toBe(false);
  });

  it("are deleted by a prefixCacheMb of 0, and one below that is refused", async () => {
    await visit([ada]);
    expect((await visit([ada], { prefixCacheMb: 0 })).restored).toBe(false);
    expect(await saved()).toEqual({});
    await expect(visit([ada], { prefixCacheMb: -1 })).rejects.toThrow(/prefixCacheMb/);
  });

  it("are replaced if they are damaged", async () => {
    const first = await visit([ada]);
    const whole = await saved();
    await page.evaluate(async (url) => {
      const cache = await caches.open("gerbil-models");
      const response = await cache.match(url);
      await cache.put(url, new Response((await response.bytes()).slice(4), response));
    }, Object.keys(whole)[0]);
    expect(await visit([ada])).toEqual(first);
    expect(await saved()).toEqual(whole);
  });

  it("are not saved when the site's storage is full, which fails no message", async () => {
    await visit([ada]);
    const { usage } = await page.evaluate(() => navigator.storage.estimate());
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize: usage + 10_000 });
    expect((await visit([bob, ada])).restored).toBe(true);
    expect(Object.keys(await saved())).toHaveLength(1);
  });
});
