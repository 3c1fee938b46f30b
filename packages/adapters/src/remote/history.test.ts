import { Kernel, MemoryStore } from "@gerbil/core";
import { generateText, stepCountIs } from "ai";
import { describe, expect, it } from "vitest";
import { gerbil, toAISDKTools } from "../ai-sdk/index.ts";
import { RemoteEngine } from "./index.ts";

const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const weather = { name: "weather", description: "Get the weather", parameters, execute: () => "rain" };
const question = "What is the weather in Oslo?";
const piece = (more = {}, text = '{"city":"Oslo"}') => ({
  tool_calls: [{ index: 0, id: "srv_1", function: { name: "weather", arguments: text }, ...more }],
});
const signed = { extra_content: { google: { thought_signature: "c2ln" } } };
const stream = (deltas) =>
  new Response(
    `${deltas.map((delta) => `data: ${JSON.stringify({ choices: [{ delta }] })}\n\n`).join("")}data: [DONE]`,
  );

/** A server that calls with these deltas, answers a result, and refuses a history for which `refusal` has words. */
function serverOf(deltas, refusal = (_turns) => undefined) {
  const sent = [];
  async function fetch(_, { body }) {
    const { messages } = JSON.parse(body);
    sent.push(messages);
    const message = refusal(messages.filter(({ role }) => role === "assistant"));
    if (message) return Response.json({ error: { message } }, { status: 400 });
    return stream(messages.at(-1).role === "tool" ? [{ content: "Rain." }] : deltas);
  }
  return {
    sent,
    engine: (model = "m") => RemoteEngine.create({ baseURL: "http://localhost:1", model, fetch }),
  };
}

const block = { type: "reasoning.text", index: 0 };
const encrypted = { type: "reasoning.encrypted", id: "srv_1", index: 0, data: "ZW5j" };

describe.each([
  [
    "DeepSeek's reasoning",
    [{ reasoning_content: "I need " }, { reasoning_content: "it." }, piece()],
    { reasoning_content: "I need it." },
  ],
  ["Gemini's signature", [piece(signed)], { tool_calls: [signed] }],
  [
    "OpenRouter's blocks",
    [
      { ...block, text: "I need " },
      { ...block, text: "it.", signature: null },
      { ...block, signature: "c2ln" },
      encrypted,
    ]
      .map((each) => ({ reasoning_details: [each] }))
      .concat(piece()),
    { reasoning_details: [{ ...block, text: "I need it.", signature: "c2ln" }, encrypted] },
  ],
])("%s", (_, deltas, expected) => {
  const tools = [weather];
  it.each(
    Object.entries({
      "a run": async (engine) => (await engine()).generateWithTools(question, { tools }),
      "a checked run": async (engine) =>
        (await engine()).generateWithTools(question, { tools, checks: true }),
      "the AI SDK's loop": async (engine) =>
        generateText({
          model: gerbil(await engine()),
          prompt: question,
          tools: toAISDKTools(tools),
          stopWhen: stepCountIs(2),
          prepareStep: ({ stepNumber }) => ({ instructions: `This is step ${stepNumber}.` }),
        }),
      async "a saved chat"(engine) {
        const chat = (await engine()).chat({ tools });
        await chat.ask(question).completed();
        await (await engine())
          .chat({ tools, history: JSON.stringify(chat.history) })
          .ask(question)
          .completed();
      },
      async "a resumed run"(engine) {
        const store = new MemoryStore();
        const kernel = async () => {
          const made = new Kernel({ engine: await engine(), store });
          made.registerTool({ ...weather, needsApproval: true });
          made.register({ name: "helper" });
          return made;
        };
        const { id } = await (await kernel()).run("helper", question);
        await (await kernel()).resume(id, { answer: true });
      },
    }),
  )("goes back with its call in %s", async (_, run) => {
    const { sent, engine } = serverOf(deltas);
    await run(engine);
    const [turn, result] = sent.at(-1).slice(sent.at(-1).findIndex(({ tool_calls }) => tool_calls));
    expect(turn).toMatchObject(expected);
    expect([turn.tool_calls[0].id, result.tool_call_id]).toEqual(["srv_1", "srv_1"]);
    const ids = sent.at(-1).flatMap(({ tool_call_id }) => tool_call_id ?? []);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it("does not go to another model", async () => {
    const { sent, engine } = serverOf(deltas);
    const { messages } = await (await engine()).generateWithTools(question, { tools });
    await (await engine("other")).generate(messages.slice(0, -1), { tools });
    expect(JSON.stringify(sent.at(-1))).not.toMatch(/reasoning|signature/);
  });
});

const foreign = [
  { role: "user", content: question },
  { role: "assistant", content: "", toolCalls: [{ id: "a", name: "weather", args: { city: "Oslo" } }] },
  { role: "tool", callId: "a", content: "rain" },
];
it.each([
  ["The reasoning_content must be passed back.", (turn) => "reasoning_content" in turn],
  ["Function call is missing a thought_signature.", (turn) => turn.tool_calls[0].extra_content],
])("fills in a turn from elsewhere once a server has said: %s", async (words, isWhole) => {
  const { sent, engine } = serverOf([], (turns) => !turns.every(isWhole) && words);
  const remote = await engine();
  for (const _ of [1, 2]) expect((await remote.generate(foreign, { tools: [weather] })).text).toBe("Rain.");
  expect(sent).toHaveLength(3);
});

it("spares a server the reasoning that it refuses, and gives up on one that refuses every way", async () => {
  const deltas = [{ reasoning: "Hm." }, piece()];
  const strict = serverOf(deltas, ([turn]) => turn?.reasoning && "property 'reasoning' is unsupported");
  expect((await (await strict.engine()).generateWithTools(question, { tools: [weather] })).text).toBe(
    "Rain.",
  );
  const never = serverOf(deltas, ([turn]) => turn && "bad signature");
  await expect((await never.engine()).generateWithTools(question, { tools: [weather] })).rejects.toThrow(
    "bad signature",
  );
  expect(never.sent).toHaveLength(4);
});

const [oslo, rome] = ['{"city":"Oslo"}', '{"city":"Rome"}'];
it.each([
  [[oslo, oslo], ["Oslo"]],
  [[oslo, '{ "city": "Oslo" }', ""], ["Oslo"]],
  [["", oslo], ["Oslo"]],
  [["{}", oslo], ["Oslo"]],
  [['{"city":', '"Oslo"}'], ["Oslo"]],
  [['{"city":"Os', oslo], ["Oslo"]],
  [
    [oslo, rome, oslo],
    ["Oslo", "Rome"],
  ],
])("reads %j under one id and several indexes as calls for %j", async (texts, cities) => {
  const { engine } = serverOf(texts.map((text, index) => piece({ index }, text)));
  const { toolCalls, errors } = await (await engine()).generate(question, { tools: [weather] });
  expect([toolCalls.map(({ args }) => args.city), errors]).toEqual([cities, []]);
});
