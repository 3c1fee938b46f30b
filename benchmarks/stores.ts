// Times each store with few and with many entries and artifacts.
// node benchmarks/stores.ts [--small 1000] [--large 100000] [--only sqlite]
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { build } from "vite";
import { MemoryStore } from "../packages/core/dist/index.js";
import { SqliteStore } from "../packages/node/dist/index.js";
import { serve } from "../test/browser/serve.ts";
import { fill, measure } from "./store-workload.ts";

const { values } = parseArgs({
  options: {
    small: { type: "string", default: "1000" },
    large: { type: "string", default: "100000" },
    only: { type: "string", multiple: true, default: ["memory", "sqlite", "indexeddb"] },
  },
});

function scratchFolder(parent: string): string {
  const folder = mkdtempSync(join(parent, "gerbil-stores-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const stores: Record<string, (size: number) => Promise<Record<string, number>>> = {
  async memory(size) {
    const store = new MemoryStore();
    await fill(store, size);
    return measure(store);
  },

  async sqlite(size) {
    // Filled in RAM where there is a folder for that, to save a flush for each record. It is timed on the disk.
    const filled = join(scratchFolder(existsSync("/dev/shm") ? "/dev/shm" : tmpdir()), "store.db");
    const filler = new SqliteStore(filled);
    await fill(filler, size);
    await filler.close();
    const path = join(scratchFolder(tmpdir()), "store.db");
    copyFileSync(filled, path);
    const store = new SqliteStore(path);
    return measure(store).finally(() => store.close());
  },

  async indexeddb(size) {
    const outDir = scratchFolder(tmpdir());
    const entry = fileURLToPath(new URL("store-page.ts", import.meta.url));
    await build({
      configFile: false,
      logLevel: "error",
      build: { outDir, lib: { entry, formats: ["es"], fileName: "page" } },
    });
    writeFileSync(join(outDir, "index.html"), '<script type="module" src="page.js"></script>');
    const site = await serve({ "/": outDir });
    const executablePath = process.env.CHROME_PATH ?? "/usr/bin/chromium";
    // Without a profile, Chromium keeps IndexedDB in memory.
    const browser = await chromium.launchPersistentContext(scratchFolder(tmpdir()), { executablePath });
    try {
      const page = await browser.newPage();
      await page.goto(site.url);
      return await page.evaluate(`measureAt(${size})`);
    } finally {
      await browser.close();
      site.close();
    }
  },
};

console.log(
  `| Store | Median of | ms at ${values.small} | ms at ${values.large} | Ratio |\n|---|---|--:|--:|--:|`,
);
for (const name of values.only) {
  const measureAt = stores[name];
  if (!measureAt) throw new Error(`--only takes ${Object.keys(stores).join(", ")}.`);
  const [small, large] = [await measureAt(Number(values.small)), await measureAt(Number(values.large))];
  for (const [operation, few] of Object.entries(small)) {
    const many = large[operation] as number;
    console.log(
      `| ${name} | ${operation} | ${few.toFixed(3)} | ${many.toFixed(3)} | ${(many / few).toFixed(1)} |`,
    );
  }
}
