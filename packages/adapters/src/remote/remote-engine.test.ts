import { inspect } from "node:util";
import { createEngine } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { afterEach, describe, expect, it, vi } from "vitest";
import { modelContract } from "../../../core/test/model-contract.ts";
import { createHandler } from "../http/index.ts";
import { Connection } from "./connection.ts";
import { RemoteEngine } from "./index.ts";
import { RemoteModel } from "./remote-model.ts";

const baseURL = "http://localhost:1";
const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const toolNamed = (name) => ({ name, description: "", parameters, execute: vi.fn(() => "sun") });
const event = (data) => `data: ${JSON.stringify(data)}\r\n\r\n`;
const deltas = (list) => list.map((delta) => event({ choices: [{ delta }] })).join("");
const reply = (list, finish_reason = "stop", usage = undefined) =>
  new Response(`${deltas(list)}${event({ choices: [{ finish_reason }], usage })}data: [DONE]`);
const says = (content, usage) => reply([{ content }], "stop", usage);
const piece = (name, text, more) => ({ tool_calls: [{ ...more, function: { name, arguments: text } }] });
const refuses = (status, message = "no", headers = {}) =>
  Response.json({ error: { message } }, { status, headers });
const stalls = (text) =>
  new Response(new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from(text)) }));

async function mocked(responses, options = {}) {
  const sent = [];
  const fetch = async (url, init) => {
    sent.push({ url, ...init, ...JSON.parse(init.body ?? "{}") });
    const response = typeof responses === "function" ? responses(sent.at(-1)) : responses.shift();
    if (response instanceof Error) throw response;
    return response;
  };
  return { sent, engine: await RemoteEngine.create({ baseURL, model: "m", fetch, ...options }) };
}

afterEach(() => vi.useRealTimers());

describe("on Gerbil's own handler", () => {
  const fetchFrom = (replies) => {
    const handler = createHandler({ engine: createEngine(scriptedModel(replies, { contextSize: 999 })) });
    return (url, init) => handler(new Request(url, init));
  };
  const model = new RemoteModel(
    new Connection({ baseURL, fetch: fetchFrom(["Hello to you, too"]) }),
    "m",
    999,
  );
  modelContract(() => model);

  it("finds the model, and runs a tool whose name the server forbids", async () => {
    const call = '<tool_call>{"name":"sky_now","arguments":{"city":"Rome"}}</tool_call>';
    const engine = await RemoteEngine.create({ baseURL, fetch: fetchFrom([call, "Sunny"]) });
    expect(engine.info).toMatchObject({ model: "scripted", contextSize: 999 });
    expect((await engine.generateWithTools("Hi", { tools: [toolNamed("sky.now")] })).steps).toMatchObject([
      { tool: "sky.now", args: { city: "Rome" } },
      { result: "sun" },
      { text: "Sunny" },
    ]);
  });
});

const [rome, oslo] = ['{"city":"Rome"}', '{"city":"Oslo"}'];
it.each(
  Object.entries({
    interleaved: [
      piece("sky", '{"city"', { index: 0, id: "a" }),
      piece("sky", oslo, { index: 1, id: "b" }),
      piece(null, ':"Rome"}', { index: 0 }),
    ],
    "without ids or indexes": [
      piece("sky", '{"city"'),
      piece(null, ':"Rome"}'),
      piece("sky", ""),
      piece(null, oslo),
    ],
    "all at index 0": [piece("sky", rome, { index: 0, id: "a" }), piece("sky", oslo, { index: 0, id: "b" })],
    "with split and repeated names": [
      piece("s", ""),
      piece("ky", '{"city"'),
      piece("sky", ':"Rome"}'),
      piece("sky", { city: "Oslo" }),
      piece("sky", ""),
    ],
  }),
)("joins calls that come %s", async (_, list) => {
  const { engine } = await mocked([reply(list)]);
  expect(await engine.generate("Hi", { tools: [toolNamed("sky")] })).toMatchObject({
    toolCalls: [{ args: { city: "Rome" } }, { args: { city: "Oslo" } }],
    errors: [],
  });
});

it("runs no call that is invalid, truncated or not the one demanded, and tells the model", async () => {
  const tools = [toolNamed("sky"), toolNamed("time")];
  const { engine, sent } = await mocked([
    reply([piece("sky", "{}")]),
    reply([piece("sky", rome)], "length"),
    reply([piece("sky", '{"city":"Ro')]),
    reply([piece("time", rome)]),
    says("I would rather not"),
    says("Sorry"),
  ]);
  await engine.generateWithTools("Hi", { tools, toolChoice: { name: "sky" }, maxSteps: 6 });
  for (const { execute } of tools) expect(execute).not.toHaveBeenCalled();
  expect(sent[0]).toMatchObject({ tool_choice: "required", tools: [{ function: { name: "sky" } }] });
  expect(sent.slice(1).map(({ messages }) => messages.at(-1).content)).toEqual(
    ["city", "cut off", "not complete", "only sky", "has none"].map((words) =>
      expect.stringContaining(words),
    ),
  );
});

it("reads reasoning and usage, also from a reply that is not streamed", async () => {
  const usage = { prompt_tokens: 9, completion_tokens: 2, prompt_tokens_details: { cached_tokens: 4 } };
  const { engine } = await mocked([
    reply([{ reasoning_content: "Hm" }, { content: "Hi" }], "stop", usage),
    Response.json({ choices: [{ message: { reasoning: "Hm", content: "Hi" } }], usage }),
  ]);
  const expected = {
    text: "Hi",
    reasoning: "Hm",
    usage: { inputTokens: 9, cachedTokens: 4, outputTokens: 2 },
  };
  expect([await engine.generate("a"), await engine.generate("b")]).toMatchObject([expected, expected]);
});

it.each([
  "The input token count (9000) exceeds the maximum number of tokens allowed (8192).",
  "the request exceeds the available context size",
])("knows an overflow by the words: %s", async (message) => {
  const { engine } = await mocked([refuses(400, message)]);
  await expect(engine.generate("Hi")).rejects.toMatchObject({ code: "context_overflow" });
});

it.each([
  ["seconds", () => refuses(429, "", { "retry-after": "7" }), 6999, 1],
  ["a date", () => refuses(503, "", { "retry-after": new Date(7000).toUTCString() }), 6999, 1],
  ["a backoff", () => new Error("refused"), 374, 126],
  ["the end of a silence", () => stalls(""), 120_000, 500],
])("tries again after %s", async (_, failure, tooSoon, rest) => {
  vi.useFakeTimers({ now: 0 });
  const { engine, sent } = await mocked([failure(), says("Hi")]);
  const result = engine.generate("Hi");
  await vi.advanceTimersByTimeAsync(tooSoon);
  expect(sent).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(rest);
  expect((await result).text).toBe("Hi");
});

it.each([
  ["silent for 20 ms", () => stalls(deltas([{ content: "Once" }])), 1],
  ["before it was complete", () => new Response(deltas([piece("sky", rome)])), 1],
  ["It said: broke", () => new Response(deltas([{ content: "Once" }]) + event({ error: "broke" })), 1],
  ["Try again in 3600 s", () => refuses(429, "", { "retry-after": "3600" }), 1],
  ["answered 500", () => refuses(500, "", { "retry-after": "0" }), 3],
  ["Set contextSize", () => refuses(400, "exceeds the available context size"), 1],
  ["redirects", () => new Response(null, { status: 307 }), 1],
  ["Check the base URL", () => new Response("<html>"), 1],
])("gives up with: %s", async (words, response, tries) => {
  const { engine, sent } = await mocked(response, { timeoutMs: 20 });
  await expect(engine.generate("Hi")).rejects.toThrow(words);
  expect(sent).toHaveLength(tries);
});

it("keeps secrets out of errors", async () => {
  const options = { apiKey: "sk-hush", headers: { "x-key": "hush-hush" }, maxRetries: 0 };
  const { engine, sent } = await mocked(
    [refuses(401, "bad sk-hush hush-hush"), new Error("sk-hush")],
    options,
  );
  const caught = (promise) => promise.catch((error) => error);
  const errors = [
    await caught(engine.generate("a")),
    await caught(engine.generate("b")),
    await caught(mocked([], { apiKey: "hush\nhush" })),
  ];
  expect(errors.map(({ code }) => code)).toEqual(["model_refused", "runtime_failed", "invalid_option"]);
  expect(inspect(errors)).not.toContain("hush");
  expect(sent[0]).toMatchObject({
    url: `${baseURL}/v1/chat/completions`,
    headers: { authorization: "Bearer sk-hush" },
  });
});

it("ends the request when the reader leaves", async () => {
  const { engine, sent } = await mocked([stalls(deltas([{ content: "Once" }]))]);
  for await (const _ of engine.stream("Hi")) break;
  expect(sent[0].signal.aborted).toBe(true);
});

it("stops sending an extra field that the server refuses", async () => {
  const { engine, sent } = await mocked([
    refuses(400, "Unknown: chat_template_kwargs"),
    says("a"),
    says("b"),
  ]);
  await engine.generate("a");
  await engine.generate("b");
  expect(sent.map((body) => "chat_template_kwargs" in body)).toEqual([true, false, false]);
});

it("turns thinking off as Ollama reads it, and does not ask for greedy thinking", async () => {
  const { engine, sent } = await mocked(() => says("a"));
  await engine.generate("a");
  await engine.generate("a", { thinking: true, presencePenalty: 1 });
  expect(sent.map((body) => [body.reasoning_effort, body.temperature, body.presence_penalty])).toEqual([
    ["none", 0, undefined],
    [undefined, undefined, 1],
  ]);
});

it("leaves out a field that only the error's param names", async () => {
  const error = { message: "Unsupported value: 'none'.", param: "reasoning_effort" };
  const { engine } = await mocked((body) =>
    body.reasoning_effort ? Response.json({ error }, { status: 400 }) : says("a"),
  );
  expect((await engine.generate("a")).text).toBe("a");
});

it("learns what a reasoning model refuses, but keeps a temperature that the caller chose", async () => {
  const { engine, sent } = await mocked((body) => {
    if ("max_tokens" in body) return refuses(400, "Unsupported parameter: 'max_tokens'");
    const field = ["temperature", "reasoning_effort"].find((name) => name in body);
    return field ? refuses(400, `Unsupported value for '${field}'`) : says("a");
  });
  expect((await engine.generate("a", { maxTokens: 7 })).text).toBe("a");
  expect(sent.at(-1).max_completion_tokens).toBe(7);
  const tries = sent.length;
  await engine.generate("b");
  expect(sent).toHaveLength(tries + 1);
  await expect(engine.generate("c", { temperature: 0.2 })).rejects.toThrow("temperature");
});

it.each([
  ["CJK", "天气很好".repeat(20), 2, false],
  ["text that costs more than estimated", "some words here ".repeat(20), 0.5, true],
])("keeps a chat of %s within the context", async (_, text, rate, reports) => {
  const tokensOf = ({ messages }) => Math.ceil(messages.map(({ content }) => content).join("").length * rate);
  const { engine, sent } = await mocked(
    (body) => says("ok", reports ? { prompt_tokens: tokensOf(body) } : undefined),
    { contextSize: 1000 },
  );
  const chat = engine.chat({ system: "Be brief." });
  for (let turn = 0; turn < 20; turn++) await chat.ask(`${turn} ${text}`).completed();
  expect(Math.max(...sent.map(tokensOf))).toBeLessThan(800);
  expect(sent.at(-1).messages[0].content).toBe("Be brief.");
});

it("embeds as unit vectors in order, given a model for it", async () => {
  const data = [
    { index: 1, embedding: [0, 2] },
    { index: 0, embedding: [3, 4] },
  ];
  const { engine } = await mocked([Response.json({ data })], { embeddingModel: "e" });
  expect(await engine.embed(["a", "b"])).toEqual([
    [0.6, 0.8],
    [0, 1],
  ]);
  await expect((await mocked([])).engine.embed(["a"])).rejects.toThrow("embeddingModel");
});

describe("streams as servers really send them", () => {
  const turnOn = async (response) =>
    (await mocked([response], { maxRetries: 0 })).engine.generate("Hi", {
      tools: [toolNamed("a"), toolNamed("b")],
    });
  const [rome, oslo] = ['{"city": "Rome"}', '{"city":"Oslo"}'];
  const [first, second] = [{ index: 0 }, { index: 1 }];

  it.each([
    ["an empty object first", [piece("a", "{}", first), piece(null, rome, first)], ["a Rome"]],
    [
      "an empty object first, with the name again",
      [piece("a", "{}", first), piece("a", rome, first)],
      ["a Rome"],
    ],
    ["null first", [piece("a", "null", first), piece(null, rome, first)], ["a Rome"]],
    ["a placeholder", [piece("a", rome, first), piece("", "", second), { tool_calls: [null] }], ["a Rome"]],
    [
      "closed snapshots",
      [piece("a", rome, first), piece(null, '{"city":"Rome","days":2}', first)],
      ["a Rome"],
    ],
    [
      "one id and one index for all",
      [rome, oslo].map((text) => piece("a", text, { id: "x", ...first })),
      ["a Rome", "a Oslo"],
    ],
    [
      "a new id for each piece",
      [piece("a", '{"city":', { id: "x", ...first }), piece("a", '"Rome"}', { id: "y", ...first })],
      ["a Rome"],
    ],
    ["an empty object last", [piece("a", rome, first), piece(null, "{}", first)], ["a Rome"]],
    ["snapshots", ["{", '{"city":', '{"city": "R', rome].map((text) => piece("a", text, first)), ["a Rome"]],
    [
      "all again, spaced otherwise",
      [piece("a", '{"city":', first), piece(null, '"Rome"}', first), piece("a", rome, first)],
      ["a Rome"],
    ],
    [
      "a value that starts like the whole",
      [piece("a", '{"city": "', first), piece(null, "{", first), piece(null, '"}', first)],
      ["a {"],
    ],
    [
      "one id for all",
      [piece("a", rome, { id: "x", ...first }), piece("b", oslo, { id: "x", ...first })],
      ["a Rome", "b Oslo"],
    ],
    [
      "a tail under a new index",
      [
        piece("a", rome, { id: "x", ...first }),
        piece("b", '{"city":', { id: "y", ...first }),
        piece(null, '"Oslo"}', second),
      ],
      ["a Rome", "b Oslo"],
    ],
    [
      "function_call",
      [{ function_call: { name: "a", arguments: '{"city"' } }, { function_call: { arguments: ':"Rome"}' } }],
      ["a Rome"],
    ],
    ["a long id as a number", [piece("a", '{"city": 9007199254740993}', first)], ["a 9007199254740993"]],
  ])("reads calls with %s", async (_, list, expected) => {
    const { toolCalls, errors } = await turnOn(reply(list, "tool_calls"));
    expect([toolCalls.map(({ name, args }) => `${name} ${args.city}`), errors]).toEqual([expected, []]);
  });

  it.each([
    ["two different arguments for one call", [piece("a", rome, first), piece(null, oslo, first)]],
    ["a call that is announced and not sent", [{ content: "" }]],
  ])("runs nothing for %s", async (_, list) => {
    expect(await turnOn(reply(list, "tool_calls"))).toMatchObject({ toolCalls: [], errors: [{}] });
  });

  it.each([
    [
      [
        { content: [{ type: "thinking", thinking: [{ type: "text", text: "Hm." }] }] },
        { content: [{ type: "text", text: "Yes" }] },
      ],
    ],
    [[{ reasoning_details: [{ type: "reasoning.text", text: "Hm." }] }, { content: "Yes" }]],
    [[{ thinking: "Hm." }, { content: "Yes" }]],
    [["\n<th", "ink>H", "m.</thi", "nk>\n", "\nYes"].map((content) => ({ content }))],
  ])("tells reasoning from text in %j", async (list) => {
    expect(await turnOn(reply(list))).toMatchObject({ reasoning: "Hm.", text: "Yes" });
  });

  it("does not read a closing message on top of its pieces", async () => {
    const closing = event({
      choices: [{ delta: {}, message: { content: "Hi there" }, finish_reason: "stop" }],
    });
    for (const before of ["", deltas([{ content: "Hi" }, { content: " there" }])])
      expect((await turnOn(new Response(before + closing))).text).toBe("Hi there");
  });

  it.each(["<b>Yes</b>", "<", "Write <think> first"])("leaves %s as text", async (text) => {
    expect((await turnOn(reply([...text].map((content) => ({ content }))))).text).toBe(text);
  });

  it.each([
    ['error: {"message":"it broke"}\n\n', "it broke"],
    ['event: error\ndata: {"message":"it broke"}\n\n', "it broke"],
    ["event: error\ndata: it broke\n\n", "it broke"],
    ['{"error":"it broke"}\n\n', "it broke"],
    ['{\n  "error": {\n    "message": "it broke"\n  }\n}\n\n', "it broke"],
    [event({ choices: [], code: 500, message: "it broke" }), "it broke"],
    [event({ errors: [{ message: "it broke" }] }), "it broke"],
    [event({ detail: "it broke" }), "it broke"],
    [event({ choices: [{ delta: {}, error: { message: "it broke" } }] }), "it broke"],
    [event({ choices: [{ finish_reason: "error" }] }), '"error"'],
    [event({ choices: [{ finish_reason: "abort" }] }), '"abort"'],
  ])("fails on %j in the middle", async (failure, message) => {
    await expect(
      turnOn(new Response(`${deltas([{ content: "So" }])}${failure}data: [DONE]\n\n`)),
    ).rejects.toThrow(message);
  });

  it("fails on a stream that ends with nothing, and ignores pings and an empty finish reason", async () => {
    await expect(turnOn(new Response(`${deltas([{ role: "assistant" }])}data: [DONE]\n\n`))).rejects.toThrow(
      "empty reply",
    );
    const last = { choices: [{ delta: { content: "b" }, finish_reason: "MAX_TOKENS" }] };
    const stream = `event: ping\ndata: now\n\n${event({ choices: [{ delta: { content: "a" }, finish_reason: "" }] })}${event(last)}`;
    expect(await turnOn(new Response(stream))).toMatchObject({ text: "ab", finishReason: "length" });
  });
});
