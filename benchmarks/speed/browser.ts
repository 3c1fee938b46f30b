import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { build } from "vite";
import { exportModel } from "../../packages/node/dist/index.js";
import { launchChromium } from "../../test/browser/chromium.ts";
import { serve } from "../../test/browser/serve.ts";
import type { Settings } from "./contestant.ts";
import { heading, inTurn, median, row, shown, spread } from "./figures.ts";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
/** Longer than Gerbil goes on reading after its call, which would slow the next contestant. */
const pauseMs = 3000;

/** The time to one call in Chromium, on the model's ONNX export, as a table. */
export async function browserTable({ model, scratch }: Settings, rounds: number): Promise<string> {
  const [outDir, models] = [join(scratch, "page"), join(scratch, "models")];
  await exportModel(model, join(models, "model"));
  await build({
    root: path("page"),
    configFile: false,
    logLevel: "error",
    build: { outDir, emptyOutDir: true },
  });
  const site = await serve(
    { "/models/": models, "/runtime/": path("../../packages/gpu/dist"), "/": outDir },
    "default-src 'self' 'wasm-unsafe-eval' blob: data:",
  );
  const browser = await launchChromium();
  try {
    const entries: { name: string; page: Page; times: number[]; right: number }[] = [];
    for (const name of ["gerbil", "plain loop"]) {
      const page = await browser.newPage();
      await page.goto(site.url);
      await page.evaluate(`load("${name}")`);
      entries.push({ name, page, times: [], right: 0 });
    }
    // The first round fills the caches.
    for (let round = 0; round <= rounds; round++) {
      for (const entry of inTurn(entries, round)) {
        const { ms, right } = await entry.page.evaluate<{ ms: number; right: boolean }>(`play(${round})`);
        await entry.page.waitForTimeout(pauseMs);
        if (round === 0) continue;
        entry.times.push(ms);
        entry.right += Number(right);
      }
    }
    const plain = median(entries[1]?.times ?? []) as number;
    return [
      heading("One call on WASM", "Wall, ms", "÷ plain loop", "Right"),
      ...entries.map(({ name, times, right }) =>
        row(name, spread(times), shown((median(times) as number) / plain, 2), `${right} of ${rounds}`),
      ),
    ].join("\n");
  } finally {
    await browser.close();
    site.close();
  }
}
