import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { tinyLlama } from "../../packages/gpu/test/tiny-onnx.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { serve } from "./serve.ts";

const outDir = folderWith();

it.skipIf(!hasChromium)("runs skills in a page, on one shared engine and on a run's own", async () => {
  const { output } = await build({
    root: fileURLToPath(new URL("skills-site", import.meta.url)),
    configFile: false,
    logLevel: "error",
    build: { outDir, emptyOutDir: true },
  });
  expect(output.flatMap(({ moduleIds = [] }) => moduleIds).join()).not.toMatch(/llama-engine/);
  const site = await serve({ "/llama/": await tinyLlama(), "/": outDir });
  onTestFinished(site.close);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  let workers = 0;
  page.on("worker", () => workers++);
  await page.goto(site.url);
  const input = { content: "Hi", labels: ["up", "down"] };
  const label = expect.stringMatching(/^(up|down)$/);

  const result = await page.evaluate(async (input) => {
    const engine = await WebGPUEngine.create({ model: "/llama", device: "wasm" });
    async function execute() {
      await new Promise((resolve) => setTimeout(resolve));
      return classify(input);
    }
    const tools = [{ name: "go", description: "", execute }];
    const { steps } = await engine.generateWithTools("Go", {
      tools,
      toolChoice: "required",
      maxSteps: 2,
      maxTokens: 60,
    });
    await engine.dispose();
    return steps.find(({ kind }) => kind === "tool_result").result;
  }, input);
  expect([result, workers]).toEqual([label, 1]);

  const labels = await page.evaluate(
    (input) => Promise.all([classify(input, { model: "/llama" }), classify(input, { model: "/llama" })]),
    input,
  );
  expect([labels, workers]).toEqual([[label, label], 2]);
});
