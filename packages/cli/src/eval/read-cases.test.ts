import { join } from "node:path";
import { expect, it } from "vitest";
import { weather } from "../../../core/test/script.ts";
import { folderWith } from "../../../node/test/folders.ts";
import { readCases } from "./read-cases.ts";

const read = (name, text, others = {}) =>
  readCases(join(folderWith({ [name]: text, ...others }), name), async () => [weather]);
const oslo = { prompt: "Oslo?", calls: [{ name: "get_weather", args: { city: "Oslo" } }] };
const hi = { prompt: "hi", calls: [] };
const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join("\n");

it.each([
  ["a.jsonl", lines(oslo, hi)],
  ["a.JSONL", `\uFEFF${lines(oslo, hi).replace("\n", "\r\n\r\n")}\r\n`],
  ["a.json", JSON.stringify({ cases: [oslo, hi] }, null, "\t")],
  ["a.yaml", "- prompt: Oslo?\n  calls:\n    - get_weather: { city: [Oslo] }\n- Prompt: hi\n  Calls:\n"],
  ["list.jsonl", JSON.stringify([oslo, hi], null, 2)],
  ["large.json", `${JSON.stringify({ cases: [oslo, hi] })}${" ".repeat(4_000_000)}`],
  [
    "pasted.yaml",
    "- prompt:\u00a0Oslo?\n  calls: [get_weather: { city: Oslo }]\n- { prompt: hi, calls: [] }\n",
  ],
])("reads %s", async (name, text) => {
  expect(await read(name, text)).toMatchObject([
    {
      prompt: [{ content: "Oslo?" }],
      calls: [{ name: "get_weather", args: { city: { values: ["Oslo"] } } }],
    },
    { prompt: [{ content: "hi" }], calls: [] },
  ]);
});

it("reads BFCL rows, with the answers beside them", async () => {
  const tool = {
    name: "a.b",
    description: "",
    parameters: { type: "dict", properties: { x: { type: "float" } } },
  };
  const row = (id) => ({ id, question: [[{ role: "user", content: "Go" }]], function: [tool] });
  const answers = {
    "possible_answer/b.json": lines({ id: "simple_0", ground_truth: [{ "a.b": { x: [1, ""] } }] }),
  };
  const cases = await read(
    "b.json",
    lines(row("simple_0"), row("irrelevance_1"), row("live_relevance_2")),
    answers,
  );
  expect(cases.map(({ calls }) => calls)).toMatchObject([[{ args: { x: { omittable: true } } }], [], "any"]);
  await expect(read("b.json", lines(row("simple_0")))).rejects.toThrow(/possible_answer/);
});

it.each([
  ["a.jsonl", `${lines(hi)}\n\n{"prompt": `, /a\.jsonl:3: /],
  ["a.yaml", "- prompt: a\n  calls: []\n- prompt: b\n", /a\.yaml:3: The case has no "calls"/],
  ["a.yaml", "- prompt: a\n  calls: [get_wether]\n", /a\.yaml:1: .*"get_wether".*get_weather/],
  ["a.yaml", "- prompt: [a\n", /a\.yaml:\d: /],
  ["a.jsonl", lines({ ...oslo, calls: [{ name: "get_weather", city: "Oslo" }] }), /inside "args"/],
  ["a.yaml", "- prompt: a\n  calls: [get_weather: { town: Oslo }]\n", /a\.yaml:1: .*no argument "town"/],
  ["a.yaml", "- prompt: a\n  calls: [get_weather: { city: 0150 }]\n", /is 150.*in quotes/],
  ["a.yaml", "- prompt: a\n  calls: [name: get_weather]\n", /needs "city"/],
  ["a.jsonl", "\n", /holds no cases/],
  ["a.yaml", "- prompt: a\n  prompt: b\n", /a\.yaml:2: Duplicate key: prompt/],
  ["a.yaml", "```yaml\n- prompt: a\n```\n", /Markdown fence/],
  ["a.yaml", "[".repeat(20_000), /nests too deeply/],
  ["a.yaml", `- a${" ".repeat(4_000_000)}`, /must be JSON or JSON Lines/],
  ["a.json", `[{}]${" ".repeat(4_000_000)}`, /a\.json:case 1: /],
])("names the place of a fault in %s (%#)", async (name, text, message) => {
  await expect(read(name, text)).rejects.toThrow(message);
});

it("takes an empty kind for none", async () => {
  expect(await read("a.yaml", "- prompt: a\n  kind:\n  calls: []\n")).toMatchObject([{ kind: undefined }]);
});
