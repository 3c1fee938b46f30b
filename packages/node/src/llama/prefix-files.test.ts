// @module-tag slow
import { readdirSync, readFileSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith } from "../../test/folders.ts";
import { realTemplate } from "../../test/real-templates.ts";
import { tinyModel } from "../../test/tiny-model.ts";
import { watchedEngine } from "../../test/tiny-runtime.ts";

const long = "You are the keeper of a burrow, and you answer for all that happens in it. ".repeat(3);

/** A model file and a cache folder. Each `ask` loads the model anew, as another process would. */
async function machine(architecture = "llama") {
  const path = await tinyModel({ architecture, template: realTemplate("Qwen-Qwen3-0.6B") });
  const prefixes = { folder: join(folderWith(), "prefixes"), maxBytes: 1e8 };
  return {
    path,
    prefixes,
    states: () =>
      readdirSync(prefixes.folder)
        .filter((name) => name !== "seen")
        .map((name) => join(prefixes.folder, name)),
    async ask(system = long, settings = {}) {
      const { engine } = await watchedEngine({}, { path, prefixes, ...settings });
      const { text, usage } = await engine.generate("Who is there?", { system, maxTokens: 12 });
      return { text, cached: usage.cachedTokens };
    },
  };
}

describe("the state after the system prompt", () => {
  it.each(["llama", "lfm2", "qwen35"])("spares a later %s model reading it", async (architecture) => {
    const { ask } = await machine(architecture);
    const [first, second] = [await ask(), await ask()];
    expect(first.cached).toBe(0);
    expect(second.cached).toBeGreaterThan(200);
    expect(second.text).toBe(first.text);
  });

  it("holds nothing of the conversation", async () => {
    const { ask, states } = await machine();
    await ask();
    const tokensOf = (text) => Buffer.from(Uint32Array.from(Buffer.from(text)).buffer);
    expect(states()).toHaveLength(1);
    const state = readFileSync(states()[0]);
    expect([state.includes(tokensOf("burrow")), state.includes(tokensOf("Who"))]).toEqual([true, false]);
  });

  it("is kept for a short text only once that has come again", async () => {
    const { ask } = await machine();
    const cached = [];
    for (let round = 0; round < 3; round++) cached.push((await ask("Be brief.")).cached);
    expect(cached.map(Boolean)).toEqual([false, false, true]);
  });

  it("is not used for other text, other settings or a changed model file", async () => {
    const { ask, path } = await machine();
    await ask();
    expect((await ask(`${long}!`)).cached).toBe(0);
    expect((await ask(long, { contextSize: 1024 })).cached).toBe(0);
    utimesSync(path, new Date(0), new Date(0));
    expect((await ask()).cached).toBe(0);
  });

  it.each([
    ["empty", (file) => truncateSync(file, 0)],
    ["cut short", (file) => truncateSync(file, statSync(file).size - 1000)],
    ["changed within", (file) => writeFileSync(file, readFileSync(file).fill(0x7f, 20_000, 20_016))],
  ])("is read anew and replaced if its file is %s", async (_, damage) => {
    const { ask, states } = await machine();
    const { text } = await ask();
    damage(states()[0]);
    expect(await ask()).toEqual({ text, cached: 0 });
    expect((await ask()).cached).toBeGreaterThan(0);
  });

  it("makes room by dropping the state that has gone unused the longest", async () => {
    const { ask, states, prefixes } = await machine();
    await ask(`A ${long}`);
    prefixes.maxBytes = 2.5 * statSync(states()[0]).size;
    for (const name of "BAC") await ask(`${name} ${long}`);
    expect(states()).toHaveLength(2);
    expect((await ask(`A ${long}`)).cached).toBeGreaterThan(0);
    expect((await ask(`B ${long}`)).cached).toBe(0);
  });

  it("is left out if it is too large for the cache", async () => {
    const { ask, states, prefixes } = await machine();
    prefixes.maxBytes = 10_000;
    await ask();
    expect(states()).toEqual([]);
  });

  it("costs nothing but time if the folder cannot be made", async () => {
    const { ask, prefixes } = await machine();
    const { text } = await ask(long, { prefixes: undefined });
    writeFileSync(prefixes.folder, "in the way");
    expect(await ask()).toEqual({ text, cached: 0 });
  });
});
