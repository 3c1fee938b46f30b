import { expect, it, onTestFinished } from "vitest";
import { exportModel } from "../../packages/node/src/index.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { openProject } from "./user-project.ts";

const main = `import { WebGPUEngine } from "gerbil/gpu";
  const checkStock = {
    name: "check_stock",
    description: "Check how many of a product are in stock",
    parameters: [{ name: "product", type: "string" }],
    execute: ({ product }) => ({ product, quantity: 417 }),
  };
  window.job = async () => {
    const engine = await WebGPUEngine.create({ model: "/models/granite" });
    const { steps, text } = await engine.generateWithTools("How many kettles are in stock?", { tools: [checkStock] });
    return { info: engine.info, steps, text };
  };`;

it.skipIf(!hasChromium)(
  "has the exported Granite call a tool on WASM, and answer from the result",
  { timeout: 600_000 },
  async () => {
    const [folder, browser] = [folderWith(), await launchChromium()];
    onTestFinished(() => browser.close());
    await exportModel("granite-4.0-350m", folder);
    const page = await openProject(browser, "main.js", { "main.js": main }, { "/models/granite/": folder });
    const { info, steps, text } = await page.evaluate(() => job());
    expect(info).toMatchObject({ device: "wasm", dtype: "q8", format: "hermes" });
    expect(steps[0]).toMatchObject({
      tool: "check_stock",
      args: { product: expect.stringMatching(/^kettle/i) },
    });
    expect(text).toContain("417");
  },
);
