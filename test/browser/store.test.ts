import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { storeContract } from "../../packages/core/test/store-contract.ts";
import { IndexedDbStore } from "../../packages/gpu/dist/index.js";
import { folderWith } from "../../packages/node/test/folders.ts";
import { kernelOf, opensWhole } from "../stored/scenario.ts";
import { hasChromium, launchChromium } from "./chromium.ts";
import { serve } from "./serve.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

it("can be made on a server, where using it says what is missing", async () => {
  await expect(new IndexedDbStore().load("r")).rejects.toMatchObject({
    code: "store_failed",
    message: expect.stringContaining("needs IndexedDB"),
  });
});

describe.skipIf(!hasChromium)("IndexedDbStore", () => {
  const outDir = folderWith();
  let browser, site, context, page, errors;

  async function newTab() {
    const tab = await context.newPage();
    tab.on("pageerror", (error) => errors.push(error));
    await tab.goto(site.url);
    return tab;
  }

  async function keeps(check) {
    const pairs = await page.evaluate(`(async () => {
      const pairs = [];
      await (${check})({ store, twin: new IndexedDbStore(), same: (...pair) => pairs.push(structuredClone(pair)) });
      return pairs;
    })()`);
    expect(pairs).not.toEqual([]);
    for (const [actual, expected] of pairs) expect(actual).toEqual(expected);
  }

  const devTools = async (method, options) =>
    (await context.newCDPSession(page)).send(method, { origin: site.url, ...options });

  beforeAll(async () => {
    await build({
      root: path("store-site"),
      configFile: false,
      logLevel: "error",
      build: { outDir, emptyOutDir: true },
    });
    site = await serve({ "/": outDir });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });
  beforeEach(async () => {
    errors = [];
    context = await browser.newContext();
    page = await newTab();
  });
  afterEach(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });

  it.each(Object.entries(storeContract))("%s", (_name, check) => keeps(check));

  it("holds runs within the page where there are no Web Locks", async () => {
    await page.evaluate(() => delete Navigator.prototype.locks);
    await keeps(storeContract["lets one caller hold a run"]);
  });

  it("keeps everything but its holds over a reload", async () => {
    await page.evaluate(async () => {
      await store.append("r", 0, input);
      await store.updateState("a", "b", () => 1);
      await store.saveArtifact({ content: "ferns" });
      await store.hold("r");
    });
    await page.reload();
    expect(
      await page.evaluate(() =>
        Promise.all([store.load("r"), store.getState("a", "b"), store.searchArtifacts("fern")]),
      ),
    ).toMatchObject([[{ kind: "input" }], 1, [{ content: "ferns" }]]);
    await expect.poll(() => page.evaluate(() => store.isHeld("r")), { timeout: 30_000 }).toBe(false);
  });

  it("lets one of two tabs append and hold, until that tab closes", async () => {
    const tabs = [page, await newTab()];
    const inBoth = (work) => Promise.all(tabs.map((tab) => tab.evaluate(work)));
    const appended = await inBoth(() => store.append("r", 0, input).catch(({ code }) => code));
    expect(appended.sort()).toEqual(["stack_conflict", undefined]);
    const won = await inBoth(async () => !!(await store.hold("r")));
    expect([won.toSorted(), await inBoth(() => store.isHeld("r"))]).toEqual([
      [false, true],
      [true, true],
    ]);
    await tabs[won.indexOf(true)].close();
    const takeOver = () => tabs[won.indexOf(false)].evaluate(async () => !!(await store.hold("r")));
    await expect.poll(takeOver, { timeout: 30_000 }).toBe(true);
  });

  it("makes way for a newer version, and then refuses it", async () => {
    await page.evaluate(() => store.append("r", 0, input));
    const newer = await newTab();
    await newer.evaluate(async () => {
      window.db = await result(indexedDB.open("gerbil", 2));
    });
    expect(await page.evaluate(() => store.deleteRun("r").catch(({ code }) => code))).toBe("store_newer");
    expect(await newer.evaluate(() => result(db.transaction("entries").objectStore("entries").count()))).toBe(
      1,
    );
  });

  it("leaves another program's database as it is", () =>
    keeps(async ({ store, same }) => {
      const request = indexedDB.open("gerbil");
      request.onupgradeneeded = () => request.result.createObjectStore("runs");
      (await result(request)).close();
      same(await store.append("r", 0, input).catch(({ code }) => code), "store_damaged");
      const db = await result(indexedDB.open("gerbil"));
      same([db.version, ...db.objectStoreNames], [1, "runs"]);
    }));

  it("reports a missing or unreadable entry", () =>
    keeps(async ({ store, same }) => {
      for (const id of ["gap", "garbled"]) await store.append(id, 0, input);
      const db = await result(indexedDB.open("gerbil"));
      const entries = db.transaction("entries", "readwrite").objectStore("entries");
      entries.delete([1, 0]);
      entries.put("{", [2, 0]);
      for (const id of ["gap", "garbled"])
        same(await store.load(id).catch(({ code }) => code), "store_damaged");
    }));

  it("finishes what was asked before it closed", () =>
    keeps(async ({ store, same }) => {
      const asked = [
        store.append("r", 0, input),
        store.close(),
        store.append("r", 1, input),
        store.load("r"),
      ];
      same((await Promise.all(asked))[3].length, 2);
    }));

  it("opens again after the browser cleared the site's data", async () => {
    await page.evaluate(() => store.append("r", 0, input));
    await devTools("Storage.clearDataForOrigin", { storageTypes: "indexeddb" });
    // DevTools answers before the page's own IndexedDB has heard of it.
    await expect.poll(() => page.evaluate(() => indexedDB.databases())).toEqual([]);
    await page.evaluate(() => store.append("r", 0, input));
    expect(await page.evaluate(() => store.load("r"))).toHaveLength(1);
  });

  it("says that the quota is full, and records nothing", async () => {
    await devTools("Storage.overrideQuotaForOrigin", { quotaSize: 200_000 });
    await keeps(async ({ store, same }) => {
      const noise = Array.from({ length: 100_000 }, Math.random);
      const error = await store.append("r", 0, { ...input, noise }).catch((error) => error);
      same(
        [error.code, error.message.includes("is full"), await store.listRuns()],
        ["store_failed", true, []],
      );
    });
  });

  it("opens a database of version 1 whole, and resumes its runs", async () => {
    await page.evaluate(
      async (tables) => {
        const request = indexedDB.open("gerbil", 1);
        request.onupgradeneeded = () => {
          for (const { name, options, indexes, rows } of tables) {
            const table = request.result.createObjectStore(name, options);
            for (const index of indexes)
              table.createIndex(index.name, index.keyPath, { unique: index.unique });
            for (const [key, value] of rows) table.add(value, options.keyPath ? undefined : key);
          }
        };
        (await result(request)).close();
      },
      JSON.parse(readFileSync(path("../stored/v1/indexed-db.json"), "utf8")),
    );
    await keeps(`({ store, same }, effects = []) =>
      (${opensWhole})((${kernelOf})(gerbil, store, ["Paid.", "Reviewed."], effects), effects, same)`);
  });

  it("ranks across blocks of postings, and forgets a deleted artifact", () =>
    keeps(async ({ store, same }) => {
      const old = await store.saveArtifact({ content: "fern fern fern" });
      const db = await result(indexedDB.open("gerbil"));
      let last;
      for (let block = 1; block < 20; block++) {
        // An explicit key moves the next id into another block.
        const artifacts = db.transaction("artifacts", "readwrite").objectStore("artifacts");
        artifacts.add({}, block * 2048);
        artifacts.delete(block * 2048);
        last = await store.saveArtifact({ content: "fern moss rock" });
      }
      same(await store.searchArtifacts("fern", { limit: 2 }), [old, last]);
      await store.deleteArtifact(old.id);
      same(await store.searchArtifacts("fern", { limit: 1 }), [last]);
      same((await store.searchArtifacts("fern", { limit: Infinity })).length, 19);
    }));

  it("brings no model code into a page, and is left out of a page that does not use it", async () => {
    const scripts = readdirSync(join(outDir, "assets")).filter((name) => name.startsWith("index"));
    expect(scripts).toHaveLength(1);
    expect(readFileSync(join(outDir, "assets", scripts[0]), "utf8").includes("new Worker")).toBe(false);
    const root = folderWith({
      "main.js": `import { WebGPUEngine } from ${JSON.stringify(path("../../packages/gpu/dist/index.js"))}; window.a = WebGPUEngine;`,
      "index.html": '<script type="module" src="main.js"></script>',
    });
    const { output } = await build({ root, configFile: false, logLevel: "error", build: { write: false } });
    expect(output.find(({ isEntry }) => isEntry).code.includes("IDBDatabase")).toBe(false);
  });
});
