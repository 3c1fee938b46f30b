import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, it } from "vitest";
import { call } from "../../../test/scripts.ts";
import { served } from "../../../test/served.ts";

const input_schema = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const tools = [{ name: "weather", input_schema }];
const question = { role: "user", content: "Hi" };

describe.each([
  ["whole", ({ messages }, body) => messages.create(body)],
  ["streamed", ({ messages }, body) => messages.stream(body).finalMessage()],
])("Anthropic's client, %s,", (_, send) => {
  function clientOf(replies, apiKey = "key") {
    const { settings, requests } = served(replies, { apiKey });
    const client = new Anthropic({ ...settings, baseURL: "http://localhost" });
    return {
      requests,
      ask: (body) => send(client, { model: "any", max_tokens: 200, messages: [question], ...body }),
    };
  }

  it("gets thinking, text and usage", async () => {
    const { ask, requests } = clientOf(["<think>Well now</think>Hello there"]);
    const { content, stop_reason, usage } = await ask({
      system: [{ type: "text", text: "Be brief.", cache_control: { type: "ephemeral" } }],
      thinking: { type: "enabled", budget_tokens: 100 },
    });
    expect(content).toMatchObject([{ thinking: "Well now" }, { text: "Hello there" }]);
    expect([stop_reason, usage.input_tokens > 0, usage.output_tokens > 0]).toEqual(["end_turn", true, true]);
    expect(requests[0]).toMatchObject({
      messages: [{ role: "system", content: "Be brief." }, question],
      thinking: true,
    });
  });

  it("answers two calls, one of them with an error", async () => {
    const { ask, requests } = clientOf([
      call("weather", { city: "Rome" }) + call("weather", { city: "Oz" }),
      "Sunny",
    ]);
    const { content, stop_reason } = await ask({ tools, tool_choice: { type: "any" } });
    expect([stop_reason, ...content.map(({ input }) => input.city)]).toEqual(["tool_use", "Rome", "Oz"]);
    const results = [
      { type: "tool_result", tool_use_id: content[0].id, content: [{ type: "text", text: "sun" }] },
      { type: "tool_result", tool_use_id: content[1].id, content: "No such city", is_error: true },
    ];
    await ask({
      tools,
      messages: [question, { role: "assistant", content }, { role: "user", content: results }],
    });
    expect(requests[0].toolChoice).toBe("required");
    expect(requests[1].messages.slice(2)).toMatchObject([
      { role: "tool", callId: content[0].id, content: "sun" },
      { role: "tool", callId: content[1].id, isError: true },
    ]);
  });

  it.each([
    [{ max_tokens: 1 }, { stop_reason: "max_tokens" }],
    [{ stop_sequences: ["three"] }, { stop_reason: "stop_sequence", stop_sequence: "three" }],
  ])("learns why a reply ended under %j", async (body, ending) => {
    expect(await clientOf(["One two three four"]).ask(body)).toMatchObject(ending);
  });

  it.each([
    [{ messages: [question, { role: "assistant", content: "The" }] }, "messages[1]"],
    [{ messages: [{ role: "user", content: [{ type: "image", source: {} }] }] }, "messages[0].content[0]"],
    [{ tools: [{ type: "funtion", name: "weather", input_schema }] }, "tools[0].type"],
    [{ tool_choice: { type: "all" } }, "tool_choice"],
    [{ tool_choice: { type: "tool" } }, "tool_choice.name"],
    [{ thinking: { type: "some" } }, "thinking"],
    [{ output_format: { type: "yaml" } }, "output_format"],
  ])("is refused %j by the field's name", async (body, field) => {
    await expect(clientOf([]).ask(body)).rejects.toMatchObject({
      status: 400,
      error: {
        type: "error",
        error: { type: "invalid_request_error", message: expect.stringContaining(field) },
      },
    });
  });

  it("is refused a wrong key", async () => {
    await expect(clientOf([], "other").ask()).rejects.toMatchObject({
      status: 401,
      error: { error: { type: "authentication_error" } },
    });
  });

  it("gets a failure that comes after some text as an error", async () => {
    await expect(clientOf([`Let me see. ${call("weather")}`]).ask({ tools })).rejects.toThrow(
      /invalid call.*city/,
    );
  });
});
