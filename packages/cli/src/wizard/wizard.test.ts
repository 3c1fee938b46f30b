import { readFileSync } from "node:fs";
import { createEngine } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { loadProject } from "@gerbil/node";
import { expect, it } from "vitest";
import { folderWith } from "../../../node/test/folders.ts";
import { nameProblem, parseParameters, saveTool, toolPath, writeTool } from "./wizard.ts";

const draft = {
  name: "add_up",
  description: "Add",
  logic: "add them",
  ...parseParameters("a: number, b?: int (more, if any)"),
};

async function made(replies, changes) {
  const dir = folderWith();
  const { source, problem } = await writeTool(createEngine(scriptedModel(replies)), { ...draft, ...changes });
  await saveTool(dir, draft.name, source);
  const { tools, errors } = await loadProject(dir);
  expect(errors).toEqual([]);
  return { tool: tools[0], problem };
}

it.each([
  "return a + b;",
  "function sum(a, b) { return a + b }",
  "const plus = (x, y) => x + y;\nreturn plus(a, b);",
  "const { max } = Math; let total = 0; for (const n of [a, b]) total += max(n, 0); return total;",
  "Sure:\n```js\nfunction addUp(a, b) {\n  return a + b;\n}\nconsole.log(addUp(1, 2));\n```\nIt adds.",
  "```typescript\nexport const addUp = async (a: number, b: number) => a + b",
  "function plus(x, y) { return x + y }\nfunction addUp(a, b) { return plus(a, b) }\nconst sum = addUp(1, 2);",
])("makes a working tool of %j", async (reply) => {
  const { tool } = await made([reply]);
  expect([await tool.execute({ a: 1, b: 2 }), tool.jsonSchema.required]).toEqual([3, ["a"]]);
});

it.each([
  "return a +;",
  "a + b",
  "return a + count",
  "function addUp(a, b) { return b ? addUp(a + 1, b - 1) : a }",
  "function addUp(a, b) { function inner() { return a + b } }",
  "}; process.exit(1); function x() { return 1",
  "function addUp(x, y) { return x + y }",
  "const a = 1; return a",
  "return '\u202e'",
])("tries again after %j", async (reply) => {
  expect(await (await made([reply, "return a * b"])).tool.execute({ a: 2, b: 3 })).toBe(6);
});

it("keeps the default that the model gave a parameter", async () => {
  const { tool } = await made(["const ten = 10;\nfunction addUp(a, b: number = ten) { return a + b }"]);
  expect([await tool.execute({ a: 1 }), await tool.execute({ a: 1, b: 0 })]).toEqual([11, 1]);
});

it("offers a skeleton, in which the answers stay text", async () => {
  const text = "\"`${process.exit(1)}` */ \\ ' \n\u2028";
  const { tool, problem } = await made(["No.", "No way.", "I cannot."], { description: text, logic: text });
  expect([problem, tool.description]).toEqual([expect.stringContaining("could not write"), text]);
  await expect(tool.execute({})).rejects.toThrow(text);
});

it("replaces a file only when told to", async () => {
  const dir = folderWith();
  const save = async (...args) => [
    await saveTool(dir, "a", ...args),
    readFileSync(toolPath(dir, "a"), "utf8"),
  ];
  expect([await save("1"), await save("2"), await save("3", { overwrite: true })]).toEqual([
    ["saved", "1"],
    ["exists", "1"],
    ["saved", "3"],
  ]);
});

it("says what is wrong with a name or a parameter", () => {
  for (const name of ["Add", "../a", "a b", "", "taken"])
    expect(nameProblem(name, ["taken"])).toBeTypeOf("string");
  for (const text of ["a: date", "a, a", "class", 'a"b', "a (open"])
    expect(parseParameters(text)).toHaveProperty("problem");
  expect([parseParameters(" "), draft.parameters[1]]).toEqual([
    { parameters: [] },
    { name: "b", type: "integer", required: false, description: "more, if any" },
  ]);
});
