import { createEngine } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { generateText } from "ai";
import { createAgent } from "langchain";
import { expect, it, vi } from "vitest";
import { call, scripted } from "../../test/scripts.ts";
import { gerbil, toAISDKTools } from "../ai-sdk/index.ts";
import { callOrAnswer } from "../call-or-answer.ts";
import { ChatGerbil, toLangChainTools } from "../langchain/index.ts";

const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const weather = { name: "weather", description: "Get the weather", parameters, execute: () => "sun" };
const twoAndABadOne =
  call("weather", { city: "Lima" }) + call("weather", { city: "Quito" }) + call("weather");

it.each([
  [{}, { parallel_tool_calls: false }],
  [{}, { tool_choice: { type: "auto", disable_parallel_tool_use: true } }],
  [{ parallelToolCalls: false }, {}],
])("gives LangChain only the first call with %j and %j", async (fields, options) => {
  const { engine } = scripted(twoAndABadOne, twoAndABadOne);
  const model = new ChatGerbil({ engine, ...fields }).bindTools([weather], options);
  const streamed = (await Array.fromAsync(await model.stream("Hi"))).reduce((all, chunk) =>
    all.concat(chunk),
  );
  for (const reply of [await model.invoke("Hi"), streamed])
    expect(reply).toMatchObject({ tool_calls: [{ args: { city: "Lima" } }], invalid_tool_calls: [] });
});

it("gives the AI SDK only the first call with parallelToolCalls: false", async () => {
  const { toolCalls } = await generateText({
    model: gerbil(scripted(twoAndABadOne).engine),
    prompt: "Hi",
    tools: toAISDKTools([weather]),
    providerOptions: { gerbil: { parallelToolCalls: false } },
  });
  expect(toolCalls).toMatchObject([{ input: { city: "Lima" } }]);
});

const step = [
  new AIMessage({ content: "", tool_calls: [{ id: "a", name: "weather", args: { city: "Lima" } }] }),
  new ToolMessage({ tool_call_id: "a", content: "sun" }),
];
it.each([
  [[new SystemMessage("Greet.")], ["user: Greet."]],
  [
    [new SystemMessage("Be brief."), new SystemMessage("Greet.")],
    ["system: Be brief.", "user: Greet."],
  ],
  [
    [new SystemMessage("Greet."), ...step],
    ["user: Greet.", "assistant: ", "tool: sun"],
  ],
  [step, ["user: ", "assistant: ", "tool: sun"]],
])("gives the model a user message where history %# has none", async (history, expected) => {
  const { engine, requests } = scripted("Welcome.");
  expect((await new ChatGerbil({ engine }).invoke(history)).text).toBe("Welcome.");
  expect(requests[0].messages.map(({ role, content }) => `${role}: ${content}`)).toEqual(expected);
});

it("goes on with a conversation that once had an image", async () => {
  const { engine, requests } = scripted("Fine.", "Fine.");
  const image = new HumanMessage({ content: [{ type: "image", url: "data:," }] });
  await new ChatGerbil({ engine }).invoke([image, new HumanMessage("Never mind")]);
  const file = { type: "file", mediaType: "image/png", data: new Uint8Array(1) };
  const messages = [[file], "Never mind"].map((content) => ({ role: "user", content }));
  await generateText({ model: gerbil(engine), messages });
  expect(requests.map(({ messages }) => messages[0].content)).toEqual(
    ["image", "image/png"].map((kind) => `[${kind} left out: only text can be read]`),
  );
});

it.each([
  [
    "the AI SDK",
    (engine, tools, options) =>
      generateText({ model: gerbil(engine), prompt: "Hi", tools: toAISDKTools(tools, options) }),
  ],
  [
    "LangChain",
    (engine, tools, options) =>
      createAgent({ model: new ChatGerbil({ engine }), tools: toLangChainTools(tools, options) }).invoke({
        messages: "Hi",
      }),
  ],
])(
  "tells approve a call's confidence and sources in %s, and not for a call that the tool makes",
  async (_, run) => {
    const rating = { confidence: 0.7, sources: { city: "user" } };
    const model = scriptedModel([call("book", { city: "Lima" }), "Done."]);
    async function* turn(request) {
      for await (const event of model.turn(request))
        yield event.type === "call" ? { ...event, ...rating } : event;
    }
    const book = {
      ...weather,
      name: "book",
      needsApproval: true,
      execute: (args, ctx) => ctx.useTool("weather", args),
    };
    const approve = vi.fn(() => true);
    await run(createEngine({ ...model, turn }), [book, { ...weather, needsApproval: true }], { approve });
    const args = { city: "Lima" };
    expect(approve.mock.calls).toEqual([[{ tool: "book", args, ...rating }], [{ tool: "weather", args }]]);
  },
);

it("does not deny an earlier write to a model that must answer in JSON", async () => {
  const [pay, args] = [{ name: "pay", description: "Pay someone", parameters }, { city: "Lima" }];
  const model = scriptedModel([call("pay", args), "No.", "Paid.", "{}"]);
  const messages = [
    { role: "user", content: "Pay Lima" },
    { role: "assistant", content: "", toolCalls: [{ id: "1", name: "pay", args }] },
    { role: "tool", callId: "1", content: "ok" },
  ];
  const options = { tools: [pay], schema: { type: "object" }, checks: true };
  const { withheld } = await callOrAnswer(createEngine(model), messages, options, () => undefined);
  expect(withheld).toHaveLength(1);
  expect(model.requests.at(-1).messages.at(-1).content).toMatch(/^That last call was not made/);
});
