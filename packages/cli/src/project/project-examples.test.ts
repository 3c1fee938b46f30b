// @module-tag slow
import { expect, it } from "vitest";
import { folderWith } from "../../../node/test/folders.ts";
import { gerbil, startGerbil } from "../../test/gerbil.ts";
import { mockOpenAI } from "../../test/mock-openai.ts";

const taught = { prompt: "We're out of eggs", calls: [{ name: "add_task", args: { title: "eggs" } }] };
const others = [
  { prompt: "We're out of date", calls: [{ name: "gone", args: {} }] },
  { prompt: "We're out of tea", calls: [{ name: "add_task", args: { renamed: "tea" } }] },
  { calls: [] },
];
const project = (examples = JSON.stringify([taught, ...others])) =>
  folderWith({
    ".gerbil/tools/a.tool.ts": `export default { name: "add_task", description: "Add a task", sideEffects: "write",
      execute: ({ title }: { title: string }) => title };`,
    ".gerbil/agents/clerk.yaml": "name: clerk\n",
    ".gerbil/examples.json": examples,
    ".gerbil/cases.json": JSON.stringify([taught, { prompt: "Hi", calls: [] }]),
    "more.json": JSON.stringify([
      { prompt: "We're out of jam", calls: [{ name: "add_task", args: { title: "jam" } }] },
    ]),
  });
const shown = (request) => JSON.stringify(request.messages).match(/out of \w+/g) ?? [];

it.each([
  [[], ["out of eggs"]],
  [["--agent", "clerk"], ["out of eggs"]],
  [
    ["--examples", "more.json"],
    ["out of eggs", "out of jam"],
  ],
])("gives a run with %j the examples that fit its tools", async (args, expected) => {
  const { flags, requests } = await mockOpenAI(["Fine."]);
  const { status, stderr } = await gerbil(["run", "We're all out", ...args, ...flags], { cwd: project() });
  expect([status, shown(requests[0]).sort()]).toEqual([0, expected]);
  expect(stderr).toMatch(/example 4 needs a prompt.*no argument "renamed".*left out/s);
});

it("runs without them with --no-examples, or if their file is malformed", async () => {
  const { flags, requests } = await mockOpenAI(["Fine.", "Fine."]);
  await gerbil(["run", "We're all out", "--no-examples", ...flags], { cwd: project() });
  const { status, stderr } = await gerbil(["run", "We're all out", ...flags], { cwd: project("[{") });
  expect([status, ...requests.map(shown)]).toEqual([0, [], []]);
  expect(stderr).toContain(".gerbil/examples.json is not used. It is not valid JSON");
});

it("evaluates without them unless asked, and warns of cases that are examples", async () => {
  const cwd = project(JSON.stringify([taught]));
  const { flags, requests } = await mockOpenAI(Array(6).fill("Fine."));
  const args = ["eval", ".gerbil/cases.json", ...flags];
  const [advice] = /--compare \S+/.exec((await gerbil(args, { cwd })).stderr);
  const { stderr } = await gerbil([...args, ...advice.split(" ")], { cwd });
  expect(stderr).toContain("the same message as 1 of 2 cases");
  expect([0, 2, 4].map((index) => shown(requests[index]).length)).toEqual([1, 1, 2]);
});

it("serves with those that fit a client's tools", async () => {
  const server = startGerbil(["serve", "-m", "starter", "-p", "0"], { cwd: project() });
  const [url] = await server.printed(/http:\S+\/v1/);
  const ask = async (key) => {
    const parameters = { type: "object", properties: { [key]: { type: "string" } }, required: [key] };
    const tools = [
      { type: "function", function: { name: "add_task", description: "Add a task", parameters } },
    ];
    const body = JSON.stringify({
      model: "starter",
      messages: [{ role: "user", content: taught.prompt }],
      tools,
    });
    const headers = { "content-type": "application/json" };
    return (await fetch(`${url}/chat/completions`, { method: "POST", headers, body })).json();
  };
  expect((await ask("title")).choices[0].message.tool_calls[0].function.arguments).toBe('{"title":"eggs"}');
  expect((await ask("other")).error).toBeUndefined();
});
