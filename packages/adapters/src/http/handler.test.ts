import { createEngine } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import OpenAI from "openai";
import { describe, expect, it, vi } from "vitest";
import { createHandler } from "./index.ts";

const messages = [{ role: "user", content: "Hi" }];
const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const tools = ["weather", "time"].map((name) => ({ type: "function", function: { name, parameters } }));
const call = (args) => `<tool_call>${JSON.stringify({ name: "weather", arguments: args })}</tool_call>`;
const response_format = { type: "json_schema", json_schema: { name: "place", schema: parameters } };

function served(replies, options = {}, overrides = {}) {
  const model = { ...scriptedModel(replies), ...overrides };
  const handler = createHandler({ engine: createEngine(model), ...options });
  const baseURL = "http://localhost/any/models/prefix/v1";
  const fetch = (url, init) => handler(new Request(url, init));
  const client = new OpenAI({ baseURL, apiKey: "key", maxRetries: 0, fetch });
  return {
    client,
    requests: model.requests,
    ask: (body) => client.chat.completions.create({ model: "any", messages, ...body }),
    stream: (body) =>
      client.chat.completions.stream({ model: "any", messages, ...body }).finalChatCompletion(),
    post: (init, path = "chat/completions") =>
      fetch(`${baseURL}/${path}`, { method: "POST", body: JSON.stringify({ messages }), ...init }),
  };
}

describe.each(["ask", "stream"])("%s", (way) => {
  it("gives text, reasoning and usage", async () => {
    // The client joins no pieces of reasoning, so there is only one.
    const server = served(["<think>H</think>Hello there"]);
    const { choices, usage } = await server[way]({
      reasoning_effort: "low",
      stream_options: { include_usage: true },
    });
    expect(choices).toMatchObject([
      { message: { content: "Hello there", reasoning_content: "H" }, finish_reason: "stop" },
    ]);
    expect(usage).toMatchObject({ completion_tokens: 7, prompt_tokens_details: { cached_tokens: 0 } });
    expect(server.requests[0].thinking).toBe(true);
  });

  it.each([
    [true, 2],
    [false, 1],
  ])("with parallel_tool_calls %s gives %i of two calls", async (parallel_tool_calls, count) => {
    const [choice] = (
      await served([call({ city: "Rome" }) + call({ city: "Oslo" })])[way]({ tools, parallel_tool_calls })
    ).choices;
    expect(choice.finish_reason).toBe("tool_calls");
    expect(choice.message.tool_calls.map((each) => each.function.arguments)).toEqual(
      ['{"city":"Rome"}', '{"city":"Oslo"}'].slice(0, count),
    );
  });

  it("reports an invalid call, and passes on no part of a truncated one", async () => {
    const server = served([`Let me see. ${call({})}`, call({ city: "Rome" })]);
    await expect(server[way]({ tools })).rejects.toThrow(/invalid call.*city/);
    const [choice] = (await server[way]({ tools, max_tokens: 13 })).choices;
    expect([choice.finish_reason, choice.message.tool_calls]).toEqual(["length", undefined]);
  });

  it("answers a full context with 400", async () => {
    await expect(
      served([])[way]({ messages: [{ role: "user", content: "word ".repeat(9000) }] }),
    ).rejects.toMatchObject({
      status: 400,
      code: "context_length_exceeded",
    });
  });

  it("lets the model call before it is held to response_format, and checks the JSON", async () => {
    const server = served([call({ city: "Rome" }), "Rome.", '{"city":"Rome"}', "{}"]);
    expect((await server[way]({ tools, response_format })).choices[0].finish_reason).toBe("tool_calls");
    expect((await server[way]({ tools, response_format })).choices[0].message.content).toBe(
      '{"city":"Rome"}',
    );
    await expect(server[way]({ response_format })).rejects.toThrow("does not fit the requested format");
  });

  it("sends no free text under response_format, and counts both turns", async () => {
    const server = served([`Let me look. ${call({ city: "Rome" })}`, "Rome.", '{"city":"Rome"}']);
    const body = { tools, response_format, stream_options: { include_usage: true } };
    const called = await server[way](body);
    expect(called.choices[0].message.content).toBeFalsy();
    expect((await server[way](body)).usage.prompt_tokens).toBeGreaterThan(called.usage.prompt_tokens);
  });
});

it("reads parts, the developer role, tool history and settings", async () => {
  const { ask, requests } = served(["Sunny"], { defaults: { maxTokens: 9, temperature: 1 } });
  const tool_calls = [
    { id: "a", type: "function", function: { name: "weather", arguments: '{"city":"Rome"}' } },
  ];
  await ask({
    messages: [
      { role: "developer", content: "Be brief." },
      { role: "user", content: ["One", "Two"].map((text) => ({ type: "text", text })) },
      { role: "assistant", content: null, tool_calls },
      { role: "tool", tool_call_id: "a", content: "sun" },
    ],
    temperature: 0.5,
    seed: 2 ** 40,
    stop: null,
    n: 1,
  });
  expect(requests[0].sampling).toEqual({ maxTokens: 9, temperature: 0.5, seed: 256 });
  expect(requests[0].messages).toEqual([
    { role: "system", content: "Be brief." },
    { role: "user", content: "One\nTwo" },
    { role: "assistant", content: "", toolCalls: [{ id: "a", name: "weather", args: { city: "Rome" } }] },
    { role: "tool", callId: "a", content: "sun" },
  ]);
});

it.each([
  ["none", "none", 2],
  ["required", "required", 2],
  [{ type: "function", function: { name: "time" } }, { name: "time" }, 2],
  [{ type: "allowed_tools", allowed_tools: { mode: "required", tools: [tools[1]] } }, "required", 1],
])("passes on tool_choice %j", async (tool_choice, expected, offered) => {
  const { ask, requests } = served(["Hi"]);
  await ask({ tools, tool_choice });
  expect([requests[0].toolChoice, requests[0].tools.length]).toEqual([expected, offered]);
});

it.each([
  [{ n: 2 }, "n is not supported"],
  [{ logprobs: true }, "logprobs"],
  [{ messages: [] }, "messages must"],
  [{ messages: [{ role: "user", content: [{ type: "image_url" }] }] }, "content[0] is not supported"],
  [{ messages: [{ role: "tool", tool_call_id: "x", content: "" }] }, "earlier call"],
  [{ tools: [{ type: "custom" }] }, "tools[0] needs a name"],
  [{ tools: [{ type: "function", function: {} }] }, "name"],
  [{ tool_choice: "required" }, "cannot be met"],
  [{ temperature: "hot" }, "temperature"],
  [{ response_format: { type: "xml" } }, "response_format"],
])("refuses %j", async (body, words) => {
  await expect(served([]).ask(body)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(words),
  });
});

it("shows the model no schema for json_object, whose keys it would copy", async () => {
  const { ask, requests } = served(['{"capital":"Paris"}']);
  await ask({ response_format: { type: "json_object" } });
  expect(requests[0].messages[0].content).toBe("Reply with a JSON object.");
  expect(requests[0].schema).toMatchObject({ type: "object" });
});

it("lists its model, and embeds in both encodings", async () => {
  const { client } = served([], {}, { embed: async (texts) => texts.map(({ length }) => [length, -0.5]) });
  expect((await client.models.list()).data).toEqual([await client.models.retrieve("scripted")]);
  await expect(client.models.retrieve("other")).rejects.toMatchObject({ status: 404 });
  for (const encoding_format of [undefined, "float"]) {
    const { data } = await client.embeddings.create({ model: "any", input: ["a", "bc"], encoding_format });
    expect(data.map(({ embedding }) => embedding)).toEqual([
      [1, -0.5],
      [2, -0.5],
    ]);
  }
  await expect(client.embeddings.create({ model: "any", input: [1, 2] })).rejects.toThrow("token ids");
});

it("checks the key, the host, the origin, the path and the body", async () => {
  const { post } = served(["a", "b"], {
    apiKey: "key",
    allowedHosts: ["LocalHost"],
    allowedOrigins: ["https://app.example/"],
    maxBodyBytes: 100,
  });
  const send = (headers, init, path) =>
    post({ headers: { authorization: "bearer key", ...headers }, ...init }, path);
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(10)) });
  const responses = [
    await send({ authorization: "Bearer keys" }),
    await send({ host: "other.example" }),
    await send({ origin: "http://localhost:5173" }),
    await send({ origin: "null" }),
    await send({}, {}, "completions"),
    await send({}, {}, "models"),
    await send({}, { body: "{" }),
    await send({}, { body: endless, duplex: "half" }),
    await send({ origin: "http://localhost" }, { body: `\uFEFF${JSON.stringify({ messages })}` }),
    await send({ origin: "https://app.example", authorization: "" }, { method: "OPTIONS", body: null }),
  ];
  expect(responses.map(({ status }) => status)).toEqual([401, 403, 403, 403, 404, 405, 400, 413, 200, 204]);
  expect(responses.at(-1).headers.get("access-control-allow-origin")).toBe("https://app.example");
  expect(() => served([], { apiKey: "" })).toThrow("not empty");
});

it.each([false, true])(
  "answers 429 while full, and stops when the client leaves (stream: %s)",
  async (stream) => {
    const signals = [];
    async function* turn(_request, signal) {
      signals.push(signal);
      yield { type: "text", text: "Once" };
      await new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    }
    const onError = vi.fn();
    const { post } = served([], { maxQueue: 1, onError }, { turn });
    const leaving = new AbortController();
    const first = post({ body: JSON.stringify({ messages, stream }), signal: leaving.signal });
    await expect.poll(() => signals.length).toBe(1);
    const { status, headers } = await post();
    expect([status, headers.get("retry-after")]).toEqual([429, "1"]);
    if (stream) await (await first).body.cancel();
    else leaving.abort();
    expect(signals[0].aborted).toBe(true);
    await expect
      .poll(async () => (await post({ body: JSON.stringify({ messages, stream: true }) })).status)
      .toBe(200);
    expect(onError).not.toHaveBeenCalled();
  },
);

it("loads a lazy engine once, and again after a failure that it keeps to itself", async () => {
  const engine = vi
    .fn(async () => createEngine(scriptedModel(["a", "b"])))
    .mockRejectedValueOnce(new Error("private"));
  const onError = vi.fn();
  const { ask } = served([], { engine, onError });
  expect(engine).not.toHaveBeenCalled();
  await expect(ask()).rejects.toMatchObject({ status: 503, message: expect.not.stringContaining("private") });
  await Promise.all([ask(), ask()]);
  expect([engine.mock.calls.length, onError.mock.calls.length]).toEqual([2, 1]);
});

describe("other clients' requests", () => {
  const city = '{"city":"Rome"}';

  it.each([
    [
      { max_tokens: -1, top_k: -1, seed: -1, stop: "" },
      { sampling: { maxTokens: 2 ** 31 - 1, topK: 0 }, stop: [] },
    ],
    [
      { n_predict: 9, repetition_penalty: 1.1, stop_sequences: ["x"] },
      { sampling: { maxTokens: 9, repeatPenalty: 1.1 }, stop: ["x"] },
    ],
    [{ response_format: { type: "json_object", schema: parameters } }, { schema: parameters }],
    [{ response_format: { type: "json_object" }, json_schema: parameters }, { schema: parameters }],
    [{ guided_json: JSON.stringify(parameters) }, { schema: parameters }],
    [{ structured_outputs: { json: parameters } }, { schema: parameters }],
    [{ format: "json" }, { schema: { type: "object" } }],
    [{ reasoning: { effort: "high" } }, { thinking: true }],
    [{ system: "Be brief." }, { messages: [{ role: "system", content: "Be brief." }, ...messages] }],
    [{ messages: [{ role: "user", content: [{ type: "input_text", text: "Hi" }] }] }, { messages }],
    [
      { tools: [{ name: "weather", input_schema: parameters }] },
      { tools: [{ name: "weather", parameters }] },
    ],
    [
      { mirostat: 0, typical_p: 1, grammar: "", stop_token_ids: [], user: "u", cache_prompt: true },
      { messages },
    ],
  ])("honours %j", async (body, expected) => {
    const server = served([city]);
    await server.ask(body);
    expect(server.requests[0]).toMatchObject(expected);
  });

  it.each(["any", { type: "tool", name: "weather" }])(
    "demands a call for the tool_choice %j",
    async (tool_choice) => {
      const server = served([call({ city: "Rome" })]);
      await server.ask({ tools, tool_choice });
      expect(server.requests[0].toolChoice).not.toBe("auto");
    },
  );

  it.each([
    [{ max_tokens: 0 }, "max_tokens"],
    [{ top_p: 2 }, "top_p"],
    [{ grammar: 'root ::= "yes"' }, "grammar"],
    [{ guided_choice: ["yes"] }, "guided_choice"],
    [{ stop_token_ids: [2] }, "stop_token_ids"],
    [{ structured_outputs: { regex: "a" } }, "structured_outputs.regex"],
    [{ chat_template_kwargs: { persona: "x" } }, "chat_template_kwargs.persona"],
    [{ response_format, guided_json: parameters }, "guided_json"],
    [{ messages: [{ role: "user", content: "Hi", images: ["AA"] }] }, "messages[0].images"],
    [{ metadata: JSON.parse(`${"[".repeat(300)}${"]".repeat(300)}`) }, "metadata"],
    [{ tools: Array(2049).fill(tools[0]) }, "tools"],
  ])("refuses request %# by its field", async (body, param) => {
    await expect(served([]).ask(body)).rejects.toMatchObject({
      status: 400,
      param,
      message: expect.stringContaining(param),
    });
  });

  it("takes a history with broken calls, calls without ids, and results that are no text", async () => {
    const written = [
      '{"city": "Ro',
      "[".repeat(1e5) + "]".repeat(1e5),
      JSON.stringify(city),
      '{"city":9007199254740993}',
    ];
    const tool_calls = written.map((text) => ({ function: { name: "weather", arguments: text } }));
    const results = ["bad", null, { sky: "blue" }, [1]].map((content) => ({ role: "tool", content }));
    const server = served(["Fine."]);
    await server.ask({ messages: [...messages, { role: "assistant", tool_calls }, ...results] });
    const [, { toolCalls }, ...read] = server.requests[0].messages;
    expect(toolCalls.map(({ args }) => args)).toEqual([
      {},
      {},
      { city: "Rome" },
      { city: "9007199254740993" },
    ]);
    expect(read.map(({ content }) => content)).toEqual(["bad", "null", '{"sky":"blue"}', "[1]"]);
    expect(read.map(({ callId }) => callId)).toEqual(toolCalls.map(({ id }) => id));
  });
});

it("pairs results without ids by their tools' names", async () => {
  const tool_calls = ["weather", "time"].map((name) => ({ function: { name, arguments: {} } }));
  const results = [
    { role: "tool", tool_name: "time", content: "noon" },
    { role: "tool", name: "weather", content: "sun" },
  ];
  const server = served(["Fine."]);
  await server.ask({ messages: [...messages, { role: "assistant", tool_calls }, ...results] });
  expect(server.requests[0].messages.slice(2).map(({ content }) => content)).toEqual(["sun", "noon"]);
});
