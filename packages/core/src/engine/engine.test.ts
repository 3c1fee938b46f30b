import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { modelContract } from "../../test/model-contract.ts";
import { call, weather } from "../../test/script.ts";
import { createEngine } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const engineSaying = (...replies) => createEngine(scriptedModel(replies));

describe("the scripted model", () => modelContract(() => scriptedModel(["A reply of several tokens"])));

it("generate returns calls without running them, and keeps thinking apart", async () => {
  const execute = vi.fn();
  const reply = `<think>Hm.</think>Checking. ${call("get_weather", { city: "東京" })}${call("other")}`;
  expect(await engineSaying(reply).generate("?", { tools: [{ ...weather, execute }] })).toMatchObject({
    text: "Checking.",
    reasoning: "Hm.",
    toolCalls: [{ id: expect.any(String), name: "get_weather", args: { city: "東京" } }],
    errors: [{ message: expect.stringContaining("other") }],
    finishReason: "tool_calls",
  });
  expect(execute).not.toHaveBeenCalled();
});

it("stream yields the answer in pieces, up to a stop string", async () => {
  const pieces = await Array.fromAsync(
    engineSaying("<think>no</think>one two THE END three").stream("?", { stop: "THE END" }),
  );
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.join("")).toBe("one two");
});

it("json returns the validated value, and rejects another", async () => {
  const engine = engineSaying('{"n": 2}', '{"n": "many"}');
  const schema = z.object({ n: z.number(), unit: z.string().default("m") });
  expect(await engine.json("?", { schema })).toEqual({ n: 2, unit: "m" });
  await expect(engine.json("?", { schema })).rejects.toMatchObject({ code: "invalid_output" });
});

it.each([
  [42, {}, /string or a list/],
  [[{ role: "robot", content: "" }], {}, /role "robot"/],
  [[{ role: "tool", content: "" }], {}, /callId/],
  ["x".repeat(4_000_001), {}, /limit is 4000000/],
  ["?", { maxTokens: 0 }, /maxTokens must be/],
  ["?", { topP: 2 }, /topP must be/],
  ["?", { tools: [weather], toolChoice: { name: "other" } }, /Tools offered: get_weather/],
  ["?", { tools: [weather, weather] }, /Two tools/],
])("names the cause of bad input (%#)", async (prompt, options, message) => {
  await expect(engineSaying("x").generate(prompt, options)).rejects.toThrow(message);
});

it("rejects calls after dispose", async () => {
  const engine = engineSaying("x");
  await engine.dispose();
  await expect(engine.generate("?")).rejects.toMatchObject({ code: "engine_disposed" });
});
