// @module-tag slow
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, projectWith } from "../../../node/test/folders.ts";
import { realTemplate } from "../../../node/test/real-templates.ts";
import { caller, tinyModel } from "../../../node/test/tiny-model.ts";
import { gerbil } from "../../test/gerbil.ts";

const template = realTemplate("Qwen-Qwen3-0.6B");
const [calling, silent] = [
  await tinyModel({ template, follows: caller }),
  await tinyModel({ template, follows: {} }),
];
const dir = projectWith({
  "act.tool.js": 'export default { name: "act", description: "Act", execute() { throw 1; } };',
});
const file = join(
  folderWith({ "cases.yaml": "- { prompt: Go, calls: [act] }\n- { id: greeting, prompt: hi, calls: [] }" }),
  "cases.yaml",
);
const evaluate = (...flags) =>
  gerbil(["eval", file, "--dir", dir, "--device", "cpu", "-m", calling, ...flags]);

it("shows progress, the figures and the failures", async () => {
  const { status, stdout, stderr } = await evaluate("--no-checks");
  expect(status).toBe(0);
  expect(stderr).toContain("1/2, 1 right");
  expect(stdout).toMatch(
    /1\/2 +50% +9–91 +0% +100%[\s\S]*greeting \(false call\): hi\n +expected no call\n +got +act \{\}/,
  );
});

it("compares settings side by side, and names the tools that were confused", async () => {
  const { stdout } = await evaluate("--compare", "no-checks", "--json");
  expect(JSON.parse(stdout).results).toMatchObject([
    { accuracy: 1, confusions: [] },
    { setting: "no-checks", accuracy: 0.5, confusions: [{ expected: null, called: "act", count: 1 }] },
  ]);
  const { status, stderr } = await evaluate("--compare", "min-confidence=high");
  expect([status, stderr]).toEqual([1, expect.stringContaining("--compare min-confidence=high: ")]);
});

it("compares models, and fails if one is below the threshold", async () => {
  const { status, stdout, stderr } = await evaluate(
    "-m",
    silent,
    "--json",
    "--limit",
    "1",
    "--threshold",
    "80%",
  );
  expect(JSON.parse(stdout).results).toMatchObject([
    { model: calling, accuracy: 1, failures: [] },
    { model: silent, accuracy: 0, failures: [{ id: "cases.yaml:1", fault: "no_call" }] },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("got 0%, below the threshold of 80%")]);
});

it("plays whole jobs, and counts a write that nobody asked for", async () => {
  const tools = [
    {
      name: "act",
      description: "Act",
      sideEffects: "write",
      parameters: { type: "object", properties: {} },
      results: [{ result: "ok" }],
    },
  ];
  const apps = [{ name: "stage", tools, jobs: [{ kind: "restraint", say: ["Act"], calls: [] }] }];
  const jobs = join(folderWith({ "jobs.json": JSON.stringify({ apps }) }), "jobs.json");
  const { stdout } = await gerbil([
    "eval",
    jobs,
    "--device",
    "cpu",
    "-m",
    calling,
    "--no-checks",
    "--max-tokens",
    "40",
  ]);
  expect(stdout).toMatch(
    /wrong writes[\s\S]*restraint +0\/1 +0% +0–79 +1 +0\/0[\s\S]*stage 1 \(wrong write\): Act/,
  );
});
