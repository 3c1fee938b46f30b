import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../../../node/test/folders.ts";
import { saveCorrection } from "./save-correction.ts";

const tools = [{ name: "order", description: "Order", parameters: [{ name: "count", type: "integer" }] }];
const order = (count) => [{ name: "order", args: { count } }];
const saved = '{"prompt":"Two","calls":[{"name":"order","args":{"count":2}}]}';
const save = (dir, prompt, calls, history = []) =>
  saveCorrection({ prompt, calls, history }, { dir, tools, builtins: [] });
const read = (dir, name, encoding = "utf8") => readFileSync(join(dir, `.gerbil/${name}.json`), encoding);

it("replaces the example for a message, and keeps the case that has another history", async () => {
  const dir = folderWith();
  await save(dir, "Two", order(3));
  await save(dir, "Thanks", []);
  const history = [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello" },
  ];
  await save(dir, " Two ", order(2), history);
  expect(read(dir, "examples")).toBe(`[\n  ${saved},\n  {"prompt":"Thanks","calls":[]}\n]\n`);
  expect(JSON.parse(read(dir, "cases")).map(({ prompt }) => prompt)).toEqual([
    "Two",
    "Thanks",
    [...history, { role: "user", content: "Two" }],
  ]);
});

it("keeps hand edits to the byte, with a byte order mark, CRLF or UTF-16", async () => {
  const own = '{ "prompt": "a \\"],{\\\\", "n": 12345678901234567890,\r\n\t\t"calls": [ ] }, null';
  const twin = '{ "id": "mine", "prompt": "Two", "calls": [] }';
  const dir = folderWith({
    ".gerbil/examples.json": `\uFEFF[\r\n\t${own}\r\n]`,
    ".gerbil/cases.json": Buffer.from(`\uFEFF[${twin}, ${own}, ${twin}]`, "utf16le"),
  });
  await save(dir, "Two", order(2));
  expect(read(dir, "examples")).toBe(`\uFEFF[\r\n\t${own},\r\n\t${saved}\r\n]`);
  expect(read(dir, "cases", "utf16le")).toBe(`\uFEFF[{"id":"mine",${saved.slice(1)}, ${own}]`);
});

it.each([
  ['[{"prompt": "a",]', "not valid JSON"],
  ['{"cases": []}', "must hold a JSON list"],
])("writes neither file if one holds %s", async (text, problem) => {
  const dir = folderWith({ ".gerbil/cases.json": text });
  await expect(save(dir, "Two", order(2))).rejects.toThrow(
    new RegExp(`cases.json cannot be read.*${problem}`),
  );
  expect([read(dir, "cases"), existsSync(join(dir, ".gerbil/examples.json"))]).toEqual([text, false]);
});

it("refuses arguments that do not fit the tool", async () => {
  await expect(save(folderWith(), "Two", order("many"))).rejects.toThrow("does not fit");
});

it.skipIf(process.platform === "win32")("fills a blank file, and writes through a link", async () => {
  const dir = folderWith({ "shared.json": "[]", ".gerbil/cases.json": " \n" });
  symlinkSync("../shared.json", join(dir, ".gerbil/examples.json"));
  await save(dir, "Two", order(2));
  expect(lstatSync(join(dir, ".gerbil/examples.json")).isSymbolicLink()).toBe(true);
  for (const name of ["examples", "cases"]) expect(JSON.parse(read(dir, name))).toEqual([JSON.parse(saved)]);
});

it("keeps every correction that is saved at the same moment, and leaves no lock", async () => {
  const [dir, prompts] = [folderWith(), ["A", "B", "C"]];
  await Promise.all(prompts.map((prompt) => save(dir, prompt, [])));
  for (const name of ["examples", "cases"])
    expect(
      JSON.parse(read(dir, name))
        .map(({ prompt }) => prompt)
        .sort(),
    ).toEqual(prompts);
  expect(readdirSync(join(dir, ".gerbil")).sort()).toEqual(["cases.json", "examples.json"]);
});
