// @module-tag slow
import { afterAll, beforeAll, expect, it } from "vitest";
import { LlamaEngine } from "./index.ts";

const tool = (name, description, properties, execute) => ({
  name,
  description,
  parameters: { type: "object", properties, required: Object.keys(properties) },
  execute,
});
const city = { type: "string", description: "City name" };
const tools = [
  tool("get_weather", "Get the current weather in a city", { city }, () => ({
    temperature: "-4°C",
    sky: "hail",
  })),
  tool("set_timer", "Start a countdown timer", { minutes: { type: "integer" } }, () => "Started"),
  tool("my_location", "Find the city where the user is now", {}, () => ({ city: "Tartu" })),
];
const callsOf = ({ steps }) =>
  steps
    .filter(({ kind }) => kind === "tool_call")
    .map(({ tool, args }) => [tool, ...Object.values(args)].join(" "));

let engine;
beforeAll(async () => {
  engine = await LlamaEngine.create({ model: "starter" });
});
afterAll(() => engine?.dispose());

it.each([
  ["Is it snowing in Zürich?", ["get_weather Zürich"]],
  ["What's the weather in Bern and in Graz?", ["get_weather Bern", "get_weather Graz"]],
  ["Set a timer for two hours and check the weather in Riga", ["set_timer 120", "get_weather Riga"]],
  ["Find my location, then get the weather there", ["my_location", "get_weather Tartu"]],
  ["Who wrote Hamlet?", []],
])("makes the calls for: %s", async (prompt, calls) => {
  const run = await engine.generateWithTools(prompt, { tools, maxTokens: 60 });
  expect(callsOf(run)).toEqual(calls);
  expect(run.text).not.toBe("");
});

it("answers with the result's values, and varies the call for a follow-up", async () => {
  const first = await engine.generateWithTools("What's the weather in Paris?", { tools });
  expect(first.text).toMatch(/-4°C.*hail/);
  expect(first.usage.cachedTokens).toBeGreaterThan(0);
  const second = await engine.generateWithTools(
    [...first.messages, { role: "user", content: "and in Rome?" }],
    { tools },
  );
  expect(callsOf(second)).toEqual(["get_weather Rome"]);
});

const expenses = [
  {
    ...tool(
      "add_expense",
      "Add an expense",
      { item: { type: "string" }, amount: { type: "number" } },
      (args) => args,
    ),
    sideEffects: "write",
  },
  {
    ...tool("get_total", "Get the total of all expenses", {}, () => ({ total: 55 })),
    sideEffects: "read",
    examples: [{ prompt: "Give me an overview of my spending", args: {} }],
  },
];

it.each([
  [["Add an expense for parking", "9", "Show me my spending"], ["get_total"]],
  [["Add an expense of 9", "Show me my spending"], ["get_total"]],
  [["Add an expense of 9", "Please tell me a joke"], []],
  [["Add an expense of 9", "parking"], ["add_expense parking 9"]],
  [["Add an expense of 12 for lunch", "and 4 for coffee"], ["add_expense coffee 4"]],
])("tells a new request from one that goes on, at the end of %j", async (said, calls) => {
  let run = { messages: [] };
  for (const content of said) {
    const options = { tools: expenses, toolSearch: "words", maxTokens: 60 };
    run = await engine.generateWithTools([...run.messages, { role: "user", content }], options);
  }
  expect(callsOf(run)).toEqual(calls);
});

it("reads a boolean from the opposite word in the description", async () => {
  const gate = tool("set_gate", "Raise or lower the gate", { raised: { type: "boolean" } });
  const argsFor = async (prompt) =>
    (await engine.generate(prompt, { tools: [gate], toolChoice: "required" })).toolCalls[0].args;
  expect([await argsFor("Lower the gate"), await argsFor("Raise the gate")]).toEqual([
    { raised: false },
    { raised: true },
  ]);
});

it("makes a call that is demanded, whatever the request", async () => {
  const { toolCalls } = await engine.generate("Tell me a joke", { tools, toolChoice: { name: "set_timer" } });
  expect(toolCalls).toMatchObject([{ name: "set_timer", args: { minutes: expect.any(Number) } }]);
});

it("learns from examples which tool is meant, and where its optional texts stand", async () => {
  const examples = [
    { prompt: "Put me down for Pilates with Ingrid", args: { course: "Pilates", teacher: "Ingrid" } },
    { prompt: "Put me down for Salsa", args: { course: "Salsa" } },
    { prompt: "Count me in for Boxing with Omar", args: { course: "Boxing", teacher: "Omar" } },
    { prompt: "Count me in for Spinning", args: { course: "Spinning" } },
  ];
  const parameters = ["course", "teacher"].map((name) => ({ name, type: "string", required: false }));
  const enrol = {
    name: "enrol",
    description: "Enrol in a course",
    sideEffects: "write",
    parameters,
    examples,
  };
  const callsFor = async (prompt) =>
    (await engine.generate(prompt, { tools: [...tools, enrol], toolSearch: "words" })).toolCalls;
  const [call] = await callsFor("Count me in for Yoga with Petra");
  expect(call).toMatchObject({ name: "enrol", args: { course: "Yoga", teacher: "Petra" } });
  expect(call.confidence).toBeGreaterThan(0.5);
  expect((await callsFor("Put me down for Karate"))[0].args).toEqual({ course: "Karate" });
});
