// @module-tag slow
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { projectWith } from "../../../node/test/folders.ts";
import { realTemplate } from "../../../node/test/real-templates.ts";
import { caller, tinyModel } from "../../../node/test/tiny-model.ts";
import { gerbil, startGerbil } from "../../test/gerbil.ts";

const model = await tinyModel({ template: realTemplate("Qwen-Qwen3-0.6B"), follows: caller });
const run = [
  "run",
  "Go",
  "--agent",
  "actor",
  "--model",
  model,
  "--device",
  "cpu",
  "--max-steps",
  "2",
  "--json",
];

function project() {
  const dir = projectWith({
    "act.yaml":
      "name: act\ndescription: Act\nparameters: []\nneeds_approval: true\nimplementation: act:act\n",
    "act.js": 'export const act = async (_, ctx) => [await ctx.askHuman("Where?"), ctx.env.WHO].join();',
  });
  mkdirSync(join(dir, ".gerbil/agents"));
  writeFileSync(join(dir, ".gerbil/agents/actor.yaml"), "name: actor\ntools: [act:act]\n");
  return { dir, cli: (...args) => gerbil(args, { cwd: dir }) };
}

it("saves a run that has nobody to ask, and resumes, shows and deletes it", async () => {
  const { cli } = project();
  const first = await cli(...run);
  const { id, status } = JSON.parse(first.stdout);
  expect([first.status, status, first.stderr]).toEqual([
    0,
    "waiting",
    expect.stringContaining(`gerbil resume ${id}`),
  ]);
  expect((await cli("runs", "--status", "waiting")).stdout).toMatch(/actor +waiting +Run act \{\}\?/);
  for (const answer of [[], ["maybe"]]) expect((await cli("resume", id, ...answer)).status).toBe(1);
  expect((await cli("resume", id.slice(4, 10), "YES")).stderr).toContain("Waiting for an answer: Where?");
  const done = JSON.parse((await cli("resume", id, "in", "Oslo", "--env", "WHO=Ada", "--json")).stdout);
  expect([done.status, done.steps[1].result]).toEqual(["done", "in Oslo,Ada"]);
  expect((await cli("resume", id, "yes")).stderr).toContain("is done");
  expect((await cli("runs", "show", id)).stdout).toMatch(
    /actor ‹ Go\n.*\? Where\?.*answer: in Oslo\n← in Oslo,Ada\n/s,
  );
  await cli("runs", "delete", id);
  expect(JSON.parse((await cli("runs", "--json")).stdout)).toEqual([]);
});

it("asks at a terminal, and leaves the run waiting after Ctrl-C", async () => {
  const { dir, cli } = project();
  const { child, printed, ended } = startGerbil(run, { cwd: dir, terminal: true, typed: true });
  await printed(/\[y\/N\]/);
  child.stdin.write("y\n");
  await printed(/Where\?/);
  child.kill("SIGINT");
  await ended;
  const [{ id, question }] = JSON.parse((await cli("runs", "--json")).stdout);
  expect([question.prompt, (await cli("resume", id, "Rome")).stderr]).toEqual([
    "Where?",
    expect.stringContaining("← Rome"),
  ]);
});

it("resumes with the examples, the threshold and the fallback that the run began with", async () => {
  const { dir, cli } = project();
  writeFileSync(join(dir, "taught.json"), '[{ "prompt": "Go", "calls": [{ "name": "act" }] }]');
  const guards = ["--examples", "taught.json", "--min-confidence", "0", "--fallback", model];
  const { id } = JSON.parse((await cli(...run, ...guards, "--tool-search", "words")).stdout);
  const [{ metadata }] = JSON.parse((await cli("runs", "--json")).stdout);
  expect(metadata.flags).toMatchObject({
    examples: join(dir, "taught.json"),
    minConfidence: 0,
    fallback: model,
  });
  const resumed = await cli("resume", id, "no", "--explain", "--max-steps", "3");
  expect(resumed.stderr).toContain('Closest example: "Go"');
});

it("names the agents when it has none of that name", async () => {
  expect(await project().cli("run", "Go", "--agent", "x")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("are: actor"),
  });
});
