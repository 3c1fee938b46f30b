import { createEngine } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { defineSkill, isSkill, skillAsTool, summarize } from "./index.ts";

const definition = {
  name: "mood",
  description: "Rate a mood",
  input: z.object({ note: z.string(), scale: z.int().default(5) }),
  output: z.object({ score: z.int().transform((score) => `${score} stars`) }),
  run: ({ note, scale }, ctx) => ctx.json(`Rate up to ${scale}: ${note}`),
};
const mood = defineSkill(definition);

it("fills defaults, writes under the output's grammar and transforms once", async () => {
  const model = scriptedModel(['{"score": 4}']);
  expect(await mood({ note: "fine" }, { engine: createEngine(model) })).toEqual({ score: "4 stars" });
  expect(model.requests[0].schema).toEqual(mood.outputSchema);
  expect(model.requests[0].messages.at(-1).content).toBe("Rate up to 5: fine");
  expect([mood.name, mood.textField, isSkill(mood), isSkill(() => {})]).toEqual([
    "mood",
    "note",
    true,
    false,
  ]);
});

it("names the field of a bad input before it loads a model, and of a bad output", async () => {
  await expect(mood({ note: 3 }, { model: "./absent.gguf" })).rejects.toMatchObject({
    code: "invalid_option",
    message: expect.stringMatching(/input of mood.*note/),
  });
  const wrong = defineSkill({ ...definition, run: () => ({ score: "high" }) });
  await expect(wrong({ note: "a" }, { engine: createEngine(scriptedModel([])) })).rejects.toMatchObject({
    code: "invalid_output",
    message: expect.stringMatching(/output of mood.*score/),
  });
});

it.each([
  [{ name: "two words" }, /no spaces/],
  [{ description: "" }, /description/],
  [{ run: undefined }, /run function/],
  [{ input: { note: z.string() } }, /input must be a Zod schema/],
  [{ input: z.string() }, /must describe an object/],
])("refuses a faulty definition: %$", (change, message) => {
  expect(() => defineSkill({ ...definition, ...change })).toThrow(message);
});

it("rejects when aborted, even if run pays no heed", async () => {
  const stop = new AbortController();
  const deaf = defineSkill({ ...definition, run: () => new Promise(() => stop.abort(new Error("enough"))) });
  const options = { engine: createEngine(scriptedModel([])), signal: stop.signal };
  await expect(deaf({ note: "a" }, options)).rejects.toThrow("enough");
});

it("is a tool that runs on the run's engine", async () => {
  const call = '<tool_call>{"name": "summarize", "arguments": {"content": "A long tale."}}</tool_call>';
  const engine = createEngine(scriptedModel([call, "A tale.", "Done."]));
  const { steps } = await engine.generateWithTools("Sum it up", { tools: [skillAsTool(summarize)] });
  expect(steps[1]).toEqual({ kind: "tool_result", tool: "summarize", result: "A tale." });
});

const split = defineSkill({
  name: "split",
  description: "Split a text",
  input: z.object({ text: z.string(), system: z.string().optional() }),
  output: z.array(z.string()),
  run: ({ text, system }, ctx) => ctx.chunks(text, { system, maxTokens: 20 }),
});
const small = { engine: createEngine(scriptedModel([], { contextSize: 80 })) };

it("makes chunks that fit, lose nothing and split no character", async () => {
  const piece = fc.constantFrom("word ", "\n", "\n\n", ". ", "🐹".repeat(90), "字".repeat(70), '"');
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 60, size: "max" }), async (pieces) => {
      const chunks = await split({ text: pieces.join("") }, small);
      expect(chunks.join("")).toBe(pieces.join(""));
      for (const chunk of chunks) {
        expect(chunk.isWellFormed()).toBe(true);
        expect(JSON.stringify([[{ role: "user", content: chunk }], []]).length / 4).toBeLessThanOrEqual(60);
      }
    }),
    { seed: 9, numRuns: 50 },
  );
});

it("ends chunks at paragraphs, and says when the instructions leave no room", async () => {
  const text = "One sentence here. Another one follows it.\n\n".repeat(20);
  for (const chunk of await split({ text }, small)) expect(chunk).toMatch(/^One.*it\.\n\n$/s);
  await expect(split({ text, system: "rule ".repeat(50) }, small)).rejects.toMatchObject({
    code: "context_overflow",
  });
});
