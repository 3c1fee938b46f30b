import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { tinyLlama } from "../../packages/gpu/test/tiny-onnx.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { serve } from "./serve.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const outDir = folderWith();

it.skipIf(!hasChromium)(
  "runs the AI SDK's loop and structured output in a page under a strict CSP",
  async () => {
    const alias = {
      "@gerbil/gpu": path("../../packages/gpu/dist/index.js"),
      "@gerbil/adapters/ai-sdk": path("../../packages/adapters/dist/ai-sdk/index.js"),
    };
    await build({
      root: path("ai-sdk-site"),
      configFile: false,
      logLevel: "error",
      resolve: { alias },
      build: { outDir, emptyOutDir: true },
    });
    const site = await serve({ "/llama/": await tinyLlama(), "/": outDir });
    onTestFinished(site.close);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.url);

    const { results, turns, output } = await page.evaluate(async () => {
      const provider = createGerbil({
        load: (model) => WebGPUEngine.create({ model, device: "wasm" }),
      });
      const model = provider("/llama", { maxTokens: 80 });
      const go = {
        name: "go",
        description: "",
        parameters: [{ name: "to", enum: ["up", "down"] }],
        execute: () => "ok",
      };
      const steps = await streamText({
        model,
        prompt: "Go",
        tools: toAISDKTools([go]),
        toolChoice: "required",
        stopWhen: stepCountIs(2),
      }).steps;
      const schema = jsonSchema({
        type: "object",
        properties: { on: { type: "boolean" } },
        required: ["on"],
        additionalProperties: false,
      });
      const { output } = await generateText({ model, prompt: "On?", output: Output.object({ schema }) });
      await provider.dispose();
      return { results: steps[0].toolResults, turns: steps.map(({ usage }) => usage), output };
    });
    expect(results[0]).toMatchObject({ input: { to: expect.stringMatching(/^(up|down)$/) }, output: "ok" });
    expect(turns[1].inputTokenDetails.cacheReadTokens).toBeGreaterThanOrEqual(turns[0].inputTokens);
    expect(output).toEqual({ on: expect.any(Boolean) });
  },
);
