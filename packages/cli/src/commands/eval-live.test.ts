// @module-tag slow
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, projectWith } from "../../../node/test/folders.ts";
import { gerbil } from "../../test/gerbil.ts";
import { mockOpenAI } from "../../test/mock-openai.ts";

const project = () =>
  projectWith({
    "add.tool.js": `import { appendFileSync } from "node:fs";
      export default { name: "add", description: "Add a note", async execute({ text }, ctx) {
        appendFileSync("notes.txt", text + (ctx.env.MARK ?? ""));
        await ctx.state("notes").set("last", text);
      } };`,
  });
const add = (text) => ({ tool: "add", args: { text } });

async function evaluate(files, turns, flags, cwd = project()) {
  const file = join(folderWith(files), Object.keys(files)[0]);
  return gerbil(["eval", file, ...(await mockOpenAI(turns)).flags, ...flags], { cwd });
}

it("runs a module's jobs on the project's tools, and says why a check failed", async () => {
  const jobs = `import assert from "node:assert";
    import { readFileSync, writeFileSync } from "node:fs";
    const job = { say: "Note milk", setup: (): void => writeFileSync("notes.txt", ""),
      async check({ state }) {
        assert(readFileSync("notes.txt", "utf8") === "milk!", "The note is wrong.");
        return (await state("notes").get("last")) === "milk";
      } };
    export default [job, job];`;
  const [turns, cwd] = [[add("silk"), "Ok.", add("milk"), "Ok."], project()];
  const { status, stdout } = await evaluate({ "jobs.ts": jobs }, turns, ["--live", "--env", "MARK=!"], cwd);
  expect(stdout).toMatch(/1\/2 +50%.*case 1 \(wrong state\).*add {"text":"silk"}.*check +The note is wrong/s);
  expect([status, existsSync(join(cwd, ".gerbil", "store.db"))]).toEqual([0, false]);
});

it("lets a module bring its own tools, which share its memory", async () => {
  const files = {
    "jobs.js": `import { notes, tools } from "./app.js";
      export default { tools, cases: [{ say: "Note milk", check: () => notes.join() === "milk" }] };`,
    "app.js": `export const notes = [];
      export const tools = [{ name: "add", description: "Add", execute: ({ text }) => notes.push(text) }];`,
  };
  const { stdout } = await evaluate(files, [add("milk"), "Ok."], ["--live", "--json"], folderWith());
  expect(JSON.parse(stdout).results[0].jobs).toMatchObject({ jobs: 1, correct: 1 });
});

it.each([
  [[], false],
  [["--live"], true],
])("runs a tool only with --live: %j", async (flags, runs) => {
  const files = { "jobs.yaml": "- { prompt: Hi, calls: [] }\n- { say: Note milk, calls: [add] }" };
  const cwd = project();
  const { stdout } = await evaluate(files, ["Hello.", add("milk"), "Ok."], [...flags, "--json"], cwd);
  expect(JSON.parse(stdout).results).toMatchObject([{ correct: 1, jobs: { correct: 1 } }]);
  expect(existsSync(join(cwd, "notes.txt"))).toBe(runs);
});

it.each([
  ["export default [\n  { say: missing },\n];", /jobs\.js:2: missing is not defined/],
  ["export default [];", /holds no cases/],
  ['export default [{ say: "Go", check: () => true }];', /jobs\.js:case 1: .*--live/],
])("says what is wrong with the module %j", async (source, problem) => {
  const { status, stderr } = await evaluate({ "jobs.js": source }, [], []);
  expect([status, stderr]).toEqual([1, expect.stringMatching(problem)]);
});
