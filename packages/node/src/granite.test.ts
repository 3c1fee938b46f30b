// @module-tag slow
import { afterAll, beforeAll, expect, it } from "vitest";
import { LlamaEngine } from "./index.ts";

const checkStock = {
  name: "check_stock",
  description: "Check how many of a product are in stock",
  parameters: [{ name: "product", type: "string" }],
  execute: ({ product }) => ({ product, quantity: /kettle/i.test(product) ? 417 : 23 }),
};
const tools = [checkStock];

let engine;
beforeAll(async () => {
  engine = await LlamaEngine.create({ model: "ibm-granite/granite-4.0-350m" });
});
afterAll(() => engine?.dispose());

it("calls a tool in the format that it was trained on, and answers from the result", async () => {
  expect(engine.info).toMatchObject({ model: "granite-4.0-350m", format: "hermes" });
  const { steps, text } = await engine.generateWithTools("How many kettles are in stock?", { tools });
  expect(steps[0]).toMatchObject({
    tool: "check_stock",
    args: { product: expect.stringMatching(/^kettle/i) },
  });
  expect(text).toContain("417");
});

it("answers without a call when none is needed", async () => {
  const { toolCalls, text } = await engine.generate("Hello! Who are you?", { tools, maxTokens: 20 });
  expect([toolCalls, text]).toEqual([[], expect.stringMatching(/\w+ \w+/)]);
});

it("follows up in a chat, and keeps its cached tokens across a later system message", async () => {
  const chat = engine.chat({ tools });
  await chat.ask("How many kettles are in stock?").completed();
  const before = await engine.generate(chat.history.slice(0, -1), { tools });
  const later = [
    { role: "system", content: "The shop closes at six." },
    { role: "user", content: "And how many toasters?" },
  ];
  const { toolCalls, usage } = await engine.generate([...chat.history, ...later], { tools });
  expect(toolCalls).toMatchObject([{ args: { product: expect.stringMatching(/^toaster/i) } }]);
  expect(usage.cachedTokens).toBeGreaterThanOrEqual(before.usage.inputTokens);
});

it("does not parrot Gerbil's confirmations", async () => {
  const pay = {
    name: "pay",
    description: "Pay someone",
    sideEffects: "write",
    parameters: [
      { name: "payee", type: "string" },
      { name: "amount", type: "number" },
    ],
    execute: () => ({ ok: true }),
  };
  const question = 'Shall I do this?\n• pay (payee: "Kit", amount: 20)';
  const asked = [
    { role: "user", content: "Pay Kit" },
    { role: "assistant", content: question },
  ];
  const chat = engine.chat({ tools: [pay], history: [...asked, ...asked], temperature: 0, maxTokens: 60 });
  const answer = await chat.ask("yes").completed();
  expect(answer).toMatch(/paid|payment/i);
  expect(answer).not.toMatch(/Shall I/);
});
