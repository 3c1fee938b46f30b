import { fileURLToPath } from "node:url";
import { build } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { folderWith } from "../../packages/node/test/folders.ts";
import { launchChromium } from "./chromium.ts";
import { exportedModels } from "./exported-models.ts";
import { policy, serve } from "./serve.ts";

/** Builds the playground and serves it, by default with the starter and the embedding model. With `scripted`, it plays `playground.turns`. */
export async function servePlayground({ scripted = false, withModels = !scripted } = {}) {
  const outDir = folderWith();
  const root = fileURLToPath(new URL("../../apps/playground", import.meta.url));
  const alias = scripted
    ? { "@gerbil/gpu": fileURLToPath(new URL("./scripted-gpu.ts", import.meta.url)) }
    : {};
  await build({
    root,
    resolve: { alias },
    logLevel: "error",
    publicDir: false,
    build: { outDir, emptyOutDir: true },
  });
  // The page runs its user's tools from blob URLs.
  return serve(
    { ...(withModels && (await exportedModels())), "/": outDir },
    policy.replace("script-src", "script-src blob:"),
  );
}

/** Gives each test the playground in a new profile. A test fails if its page throws, or asks another site for anything. */
export function usePlayground(options) {
  const playground = {
    button: (name) => playground.page.getByRole("button", { name, exact: typeof name === "string" }),
    /** Waits for the reply to a message, and returns that part of the chat. */
    async answered(prompt) {
      const exchange = playground.page.getByRole("article", { name: prompt, exact: true });
      await exchange.getByText("Correct this").waitFor();
      return exchange;
    },
    async send(prompt) {
      await playground.page.getByLabel("Message").fill(prompt);
      await playground.button("Send").click();
      return playground.answered(prompt);
    },
    /** The text in the tool editor, as far as it is drawn. */
    async source() {
      return (await playground.page.getByLabel("Source").locator(".cm-line").allTextContents()).join("\n");
    },
    async openTab() {
      const page = await playground.context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(playground.site.url);
      await page.getByRole("checkbox", { name: "list_tasks" }).waitFor();
      return page;
    },
  };
  let faults = [];
  beforeAll(async () => {
    playground.site = await servePlayground(options);
    playground.browser = await launchChromium();
  });
  beforeEach(async () => {
    faults = [];
    playground.context = await playground.browser.newContext();
    playground.turns = [];
    await playground.context.exposeFunction("nextTurn", () => playground.turns.shift());
    playground.context.setDefaultTimeout(120_000);
    playground.context.on("request", (request) => {
      if (!request.url().includes(playground.site.url)) faults.push(request.url());
    });
    playground.page = await playground.openTab();
  });
  afterEach(async () => {
    await playground.context.close();
    expect(faults).toEqual([]);
  });
  afterAll(async () => {
    await playground.browser?.close();
    playground.site?.close();
  });
  return playground;
}
