import { Kernel } from "@gerbil/core";
import { expect, it } from "vitest";
import { runAnthropicToolCall, runOpenAIToolCall, toAnthropicTools, toOpenAITools } from "../index.ts";

const tool = (name, settings) => ({
  name,
  description: "Says its name",
  parameters: [{ name: "n", type: "integer", default: 1 }],
  execute: () => name,
  ...settings,
});
const viaOpenAI = async (source, name, options, text = "") =>
  (await runOpenAIToolCall(source, { id: "1", function: { name, arguments: text } }, options)).content;

it("describes tools in each target's shape", () => {
  const [description, parameters] = [
    "Says its name",
    { type: "object", properties: { n: { type: "integer", default: 1 } }, required: [] },
  ];
  expect(toOpenAITools([tool("a")])).toEqual([
    { type: "function", function: { name: "a", description, parameters } },
  ]);
  expect(toAnthropicTools([tool("a")])).toEqual([{ name: "a", description, input_schema: parameters }]);
});

it("maps forbidden names to distinct ones, and back", async () => {
  const names = ["a.b", "a_b", "a/b", "météo", "天气", "时间", "x".repeat(70), "x".repeat(71)];
  const tools = names.map((name) => tool(name));
  const outer = toAnthropicTools(tools).map(({ name }) => name);
  expect(outer.slice(0, 4)).toEqual(["a_b_2", "a_b", "a_b_3", "meteo"]);
  for (const name of outer) expect(name).toMatch(/^[\w-]{1,64}$/);
  expect(await Promise.all(outer.map((name) => viaOpenAI(tools, name)))).toEqual(names);
});

it("holds an agent to its permissions and rate limits", async () => {
  const kernel = new Kernel()
    .registerTool(tool("open"))
    .registerTool(tool("kept", { permission: "restricted", rateLimit: 1 }));
  kernel.register({ name: "a", tools: ["kept"] });
  const names = (options) => toAnthropicTools(kernel, options).map(({ name }) => name);
  expect([names(), names({ agent: "a" })]).toEqual([["open"], ["kept"]]);
  expect(await viaOpenAI(kernel, "kept")).toContain("may not use");
  expect(await viaOpenAI(kernel, "kept", { agent: "a" })).toBe("kept");
  expect(await runAnthropicToolCall(kernel, { id: "2", name: "kept", input: {} }, { agent: "a" })).toEqual({
    type: "tool_result",
    tool_use_id: "2",
    is_error: true,
    content: expect.stringContaining("Retry in"),
  });
});

it("guards a list's tools too", async () => {
  const tools = [
    tool("once", { rateLimit: 1 }),
    tool("root", { permission: "admin" }),
    tool("ask", { needsApproval: true }),
  ];
  const results = [];
  for (const call of [
    ["once", {}, "{"],
    ["once", {}, '{"n":"x"}'],
    ["once"],
    ["once"],
    ["root"],
    ["root", { agent: { name: "r", admin: true } }],
    ["ask"],
    ["ask", { approve: () => true }],
  ])
    results.push(await viaOpenAI(tools, ...call));
  expect(results.join("\n")).toMatch(
    /not JSON.*\n.*Invalid.*\nonce\n.*limited.*\n.*may not.*\nroot\n.*denied.*\nask$/,
  );
});
