import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { call } from "../../test/scripts.ts";
import { served } from "../../test/served.ts";

const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const read = { name: "read", description: "Read a file", parameters };
const user = (content) => ({ role: "user", content });
const bytes = "iVBORw0KGgo";
const url = `data:image/png;base64,${bytes}`;

function clientsOf(replies, options = {}) {
  const { settings, requests } = served(replies, options);
  const [openai, anthropic] = [
    new OpenAI(settings),
    new Anthropic({ ...settings, baseURL: "http://localhost" }),
  ];
  return {
    requests,
    openai,
    anthropic,
    chat: (messages, body) => openai.chat.completions.create({ model: "any", messages, ...body }),
    responses: (input, body) => openai.responses.create({ model: "any", input, ...body }),
    messages: (messages, body) =>
      anthropic.messages.create({ model: "any", max_tokens: 99, messages, ...body }),
  };
}

describe.each(
  Object.entries({
    chat: {
      tools: [{ type: "web_search" }, { type: "function", function: read }],
      image: { type: "image_url", image_url: { url } },
      step: (content) => [
        {
          role: "assistant",
          tool_calls: [{ id: "a", type: "function", function: { name: "read", arguments: "{}" } }],
        },
        { role: "tool", tool_call_id: "a", content },
      ],
    },
    responses: {
      tools: [
        { type: "tool_search", execution: "client", parameters },
        { type: "local_shell" },
        { type: "function", ...read },
      ],
      image: { type: "input_image", image_url: url },
      step: (output) => [
        { type: "function_call", call_id: "a", name: "read", arguments: "{}" },
        { type: "function_call_output", call_id: "a", output },
      ],
    },
    messages: {
      tools: [
        { type: "web_search_20250305", name: "web_search" },
        { name: "read", input_schema: parameters },
      ],
      image: { type: "image", source: { type: "base64", media_type: "image/png", data: bytes } },
      step: (content) => [
        { role: "assistant", content: [{ type: "tool_use", id: "a", name: "read", input: {} }] },
        user([{ type: "tool_result", tool_use_id: "a", content }]),
      ],
    },
  }),
)("the %s protocol", (protocol, { tools, image, step }) => {
  async function promptFor(...conversations) {
    const clients = clientsOf(conversations.map(() => "Fine."));
    for (const conversation of conversations) await clients[protocol](conversation, { tools });
    return clients.requests.map(({ messages }) => messages);
  }
  const note = `[${image.type} left out: only text can be read]`;

  it("offers the model only the tools that the client runs", async () => {
    const clients = clientsOf(["Fine."]);
    await clients[protocol]([user("Hi")], { tools });
    expect(clients.requests[0].tools).toMatchObject([{ name: "read" }]);
  });

  it.each([
    ["in a result", [user("Hi"), ...step([{ type: "text", text: "A logo" }, image])], `A logo\n${note}`],
    ["beside data in a result", [user("Hi"), ...step([{ size: 1 }, image])], `{"size":1}\n${note}`],
    ["that follows a result", [user("Hi"), ...step("Shown."), user([image])], note],
    ["in an earlier message", [user([image]), user("Never mind")], note],
  ])("puts a note in place of an image %s", async (_, conversation, expected) => {
    const [prompt] = await promptFor(conversation);
    expect(prompt.map(({ content }) => content)).toContain(expected);
    expect(JSON.stringify(prompt)).not.toContain(bytes);
  });

  it("refuses an image that the user has just sent", async () => {
    await expect(promptFor([user([image]), { role: "system", content: "Be brief." }])).rejects.toThrow(
      /content\[0\] is not supported/,
    );
  });

  it("keeps a result whose own data has a type", async () => {
    const files = [{ type: "file", name: "a.txt" }];
    expect((await promptFor([user("Hi"), ...step(files)]))[0].at(-1).content).toBe(JSON.stringify(files));
  });

  it.each(["\n", ""])(
    "leaves Claude Code's billing line out of the system prompt, before %j",
    async (gap) => {
      const line = "x-anthropic-billing-header: cc_version=2.1.9.4f1; cc_entrypoint=cli; cch=a07c3;";
      const [prompt] = await promptFor([{ role: "system", content: `${line}${gap}Be brief.` }, user(line)]);
      expect(prompt).toEqual([{ role: "system", content: "Be brief." }, user(line)]);
    },
  );

  it("only appends to the prompt for a late system message", async () => {
    const opening = [{ role: "system", content: "Be brief." }, user("Hi")];
    const later = [
      ...opening,
      { role: "assistant", content: "Fine." },
      { role: "system", content: "It is late." },
    ];
    expect(await promptFor(opening, later)).toEqual([opening, later]);
  });

  it("answers a system message alone", async () => {
    expect(await promptFor([{ role: "system", content: "Greet." }])).toEqual([[user("Greet.")]]);
  });

  it("words an overflow as its clients expect", async () => {
    await expect(promptFor([user("word ".repeat(9000))])).rejects.toThrow(
      protocol === "messages"
        ? /prompt is too long: \d+ tokens > 4096 maximum/
        : /exceeds the context window\. This model's maximum context length is 4096 tokens/,
    );
  });
});

it("reads the text in Anthropic's documents, search results and tool references", async () => {
  const { messages, requests } = clientsOf(["Fine."]);
  const content = [
    { type: "document", title: "Menu", source: { type: "text", media_type: "text/plain", data: "Soup" } },
    { type: "search_result", title: "Rye", source: "wiki", content: [{ type: "text", text: "A grain" }] },
    { type: "tool_reference", tool_name: "read" },
  ];
  await messages([user(content)]);
  expect(requests[0].messages).toEqual([user("Menu\nSoup\nRye\nwiki\nA grain\nread")]);
});

it("follows Anthropic's blocks that add and remove a tool", async () => {
  const { messages, requests } = clientsOf(["Fine."]);
  const content = [
    { type: "tool_removal", tool: { type: "tool_reference", name: "read" } },
    {
      type: "tool_addition",
      tool: { type: "tool_definition", definition: { name: "write", input_schema: parameters } },
    },
  ];
  await messages([user("Hi"), { role: "system", content }], {
    tools: [{ name: "read", input_schema: parameters }],
  });
  expect(requests[0]).toMatchObject({ messages: [user("Hi")], tools: [{ name: "write" }] });
});

it("tells Codex of an overflow in response.failed", async () => {
  const reply = await clientsOf([]).responses("word ".repeat(9000), { stream: true }).asResponse();
  const last = JSON.parse((await reply.text()).trim().split("data: ").at(-1));
  expect(last).toMatchObject({
    type: "response.failed",
    response: { error: { code: "context_length_exceeded" } },
  });
});

describe.each([
  ["whole", (responses, body) => responses.create(body)],
  ["streamed", (responses, body) => responses.stream(body).finalResponse()],
])("OpenAI's other tools, %s:", (way, send) => {
  const patch = '*** Begin Patch\n+"a"';
  const grammar = { syntax: "lark", definition: "start: /.+/s" };

  it("calls one of two functions of a name in its namespace, and a custom tool with text", async () => {
    const { openai, requests } = clientsOf([
      call("b.read", { path: "x" }) + call("b.patch", { input: patch }),
      "Done.",
    ]);
    const custom = { type: "custom", name: "patch", format: { type: "grammar", ...grammar } };
    const tools = [
      { type: "namespace", name: "a", description: "", tools: [{ type: "function", ...read }] },
      { type: "namespace", name: "b", description: "Files", tools: [{ type: "function", ...read }, custom] },
    ];
    const { id, output } = await send(openai.responses, { input: "Hi", tools });
    expect(output).toMatchObject([
      { type: "function_call", namespace: "b", name: "read", arguments: '{"path":"x"}' },
      { type: "custom_tool_call", namespace: "b", name: "patch", input: patch },
    ]);
    expect(JSON.stringify(requests[0].tools[2])).toContain(grammar.definition);
    const input = output.map(({ type, call_id }) => ({ type: `${type}_output`, call_id, output: "ok" }));
    await send(openai.responses, { previous_response_id: id, input, tools });
    expect(requests[1].messages.slice(1)).toMatchObject([
      { toolCalls: [{ name: "b.read" }, { name: "b.patch", args: { input: patch } }] },
      { content: "ok" },
      { content: "ok" },
    ]);
  });

  it("calls a custom tool in a chat completion", async () => {
    const { openai, requests } = clientsOf([call("patch", { input: patch }), "Done."]);
    const { completions } = openai.chat;
    const ask = (body) =>
      way === "whole" ? completions.create(body) : completions.stream(body).finalChatCompletion();
    const tools = [{ type: "custom", custom: { name: "patch", format: { type: "grammar", grammar } } }];
    const tool_choice = { type: "custom", custom: { name: "patch" } };
    const [{ message }] = (await ask({ messages: [user("Hi")], tools, tool_choice })).choices;
    expect(message.tool_calls).toMatchObject([{ type: "custom", custom: { name: "patch", input: patch } }]);
    await ask({
      messages: [
        user("Hi"),
        message,
        { role: "tool", tool_call_id: message.tool_calls[0].id, content: "ok" },
      ],
      tools,
    });
    expect(requests[0].toolChoice).toEqual({ name: "patch" });
    expect(requests[1].messages[1].toolCalls).toMatchObject([{ args: { input: patch } }]);
  });
});

it("holds a custom tool's text to its regular expression", async () => {
  const tools = [
    { type: "custom", name: "pin", format: { type: "grammar", syntax: "regex", definition: "\\d{4}" } },
  ];
  await expect(clientsOf([call("pin", { input: "12345" })]).responses("Hi", { tools })).rejects.toMatchObject(
    { status: 422 },
  );
});

it("takes a history that used a provider's tools, and the tools that it loaded", async () => {
  const { responses, requests } = clientsOf(["Fine."]);
  const input = [
    user("Hi"),
    { type: "web_search_call", id: "ws_1", status: "completed" },
    { type: "local_shell_call", call_id: "a", action: { command: ["ls"] } },
    { type: "function_call_output", call_id: "a", output: "a.txt" },
    {
      type: "tool_search_output",
      call_id: "b",
      tools: [{ type: "namespace", name: "fs", tools: [{ type: "function", ...read }] }],
    },
    user("Go on"),
  ];
  await responses(input, {
    tool_choice: {
      type: "allowed_tools",
      mode: "auto",
      tools: [{ type: "web_search" }, { type: "function", name: "read" }],
    },
  });
  expect(requests[0]).toMatchObject({ messages: [user("Hi"), user("Go on")], tools: [{ name: "fs.read" }] });
});

const namespace = (tools) => ({ type: "namespace", name: "n", tools });
it.each([
  [[namespace([namespace([])])], "tools[0].tools[0] is a namespace inside another"],
  [[namespace()], "tools[0].tools must be a list"],
  [[namespace(Array(2048).fill({ type: "web_search" }))], "limit of 2048 tools"],
  [[read, read], 'tools[1] is a second tool named "read"'],
  [[{ type: "custom", name: "a", format: { type: "grammar" } }], "tools[0].format must"],
  [[null], "tools[0] must be an object"],
])("refuses bad tools %# by their place", async (tools, words) => {
  await expect(clientsOf([]).responses("Hi", { tools })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(words),
  });
});

describe("counting tokens", () => {
  const body = {
    model: "any",
    system: "Be brief.",
    messages: [user("Hi")],
    tools: [{ name: "read", input_schema: parameters }],
  };

  it("gives the count that a turn then reports, and generates nothing", async () => {
    const { anthropic, openai, requests } = clientsOf(["Fine.", "Fine."], {
      defaults: { system: "Be kind." },
    });
    const asked = { input: "Hi", tools: [{ type: "function", ...read }] };
    const counts = [
      await anthropic.beta.messages.countTokens(body),
      await openai.responses.inputTokens.count(asked),
    ];
    expect(requests).toEqual([]);
    const turns = [
      await anthropic.messages.create({ ...body, max_tokens: 9 }),
      await openai.responses.create(asked),
    ];
    expect(counts).toMatchObject(turns.map(({ usage }) => ({ input_tokens: usage.input_tokens })));
  });

  it("counts a conversation that does not fit, and ends with a reply", async () => {
    const messages = [user("word ".repeat(9000)), { role: "assistant", content: "Fine." }];
    expect(
      (await clientsOf([]).anthropic.messages.countTokens({ ...body, messages })).input_tokens,
    ).toBeGreaterThan(4096);
  });

  it.each([
    [{ messages: [] }, 400],
    [{ metadata: JSON.parse("[".repeat(300) + "]".repeat(300)) }, 400],
    [{ system: "a".repeat(2000) }, 413],
  ])("refuses bad request %# in Anthropic's format", async (bad, status) => {
    const { anthropic } = clientsOf([], { maxBodyBytes: 2000 });
    await expect(anthropic.messages.countTokens({ ...body, ...bad })).rejects.toMatchObject({
      status,
      error: { type: "error" },
    });
  });
});
