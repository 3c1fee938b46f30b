import { createOpenAI } from "@ai-sdk/openai";
import { generateText, Output, stepCountIs, streamText } from "ai";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { call } from "../../../test/scripts.ts";
import { served } from "../../../test/served.ts";

const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const tools = [{ type: "function", name: "weather", parameters }];
const history = [
  { role: "user", content: "Hi" },
  { role: "assistant", toolCalls: [{ name: "weather", args: { city: "Rome" } }] },
  { role: "tool", content: "sun" },
];

describe.each([
  ["whole", ({ responses }, body) => responses.create(body)],
  ["streamed", ({ responses }, body) => responses.stream(body).finalResponse()],
])("OpenAI's client, %s,", (_, send) => {
  function clientOf(...replies) {
    const { settings, requests } = served(replies);
    return { requests, ask: (body) => send(new OpenAI(settings), { model: "any", input: "Hi", ...body }) };
  }

  it("gets reasoning, text and usage", async () => {
    const { ask, requests } = clientOf("<think>Well now</think>Hello there");
    const response = await ask({
      instructions: "Be brief.",
      reasoning: { effort: "low" },
      max_output_tokens: 50,
    });
    expect(response).toMatchObject({
      status: "completed",
      output: [{ summary: [{ text: "Well now" }] }, { content: [{ text: "Hello there" }] }],
      usage: { output_tokens: expect.any(Number) },
    });
    expect(requests[0]).toMatchObject({
      messages: [{ role: "system", content: "Be brief." }, { content: "Hi" }],
      thinking: true,
      sampling: { maxTokens: 50 },
    });
  });

  it.each([
    [
      "replayed",
      ({ output }, result) => ({ store: false, input: [{ role: "user", content: "Hi" }, ...output, result] }),
    ],
    ["named by its id", ({ id }, result) => ({ previous_response_id: id, input: [result] })],
  ])("answers a call, with the conversation %s", async (_, next) => {
    const { ask, requests } = clientOf(call("weather", { city: "Rome" }), "Sunny");
    const first = await ask({ tools });
    expect(first.output).toMatchObject([
      { type: "function_call", name: "weather", arguments: '{"city":"Rome"}' },
    ]);
    const result = { type: "function_call_output", call_id: first.output[0].call_id, output: "sun" };
    expect((await ask({ tools, ...next(first, result) })).output[0].content[0].text).toBe("Sunny");
    expect(requests[1].messages).toMatchObject(history);
  });

  it("learns that a reply was cut off", async () => {
    expect(await clientOf("A very long reply").ask({ max_output_tokens: 1 })).toMatchObject({
      status: "incomplete",
      incomplete_details: { reason: "max_output_tokens" },
    });
  });

  it.each([
    [{ input: [] }, 400, "input"],
    [{ tools: [{ type: "web_search" }], tool_choice: { type: "web_search" } }, 400, "tool_choice"],
    [{ input: [{ type: "mesage", role: "user", content: "Hi" }] }, 400, "input[0]"],
    [
      { input: [{ role: "user", content: [{ type: "input_image", image_url: "data:," }] }] },
      400,
      "input[0].content[0]",
    ],
    [{ input: [{ type: "function_call_output", call_id: "a", output: "" }] }, 400, "input[0].call_id"],
    [{ background: true }, 400, "background"],
    [{ previous_response_id: "resp_0" }, 404, "previous_response_id"],
  ])("is refused %j by the field's name", async (body, status, param) => {
    await expect(clientOf().ask(body)).rejects.toMatchObject({ status, param });
  });

  it("gets a failure that comes after some text as an error", async () => {
    await expect(clientOf(`Let me see. ${call("weather")}`).ask({ tools })).rejects.toThrow(
      /invalid call.*city/,
    );
  });
});

describe.each([
  ["generateText", generateText],
  ["streamText", streamText],
])("the AI SDK's OpenAI provider at its defaults, in %s,", (_, run) => {
  it("runs a tool and answers", async () => {
    const { settings, requests } = served([`Let me see. ${call("weather", { city: "Rome" })}`, "Sunny"]);
    const result = await run({
      model: createOpenAI(settings)("any"),
      prompt: "Hi",
      tools: { weather: { inputSchema: z.object({ city: z.string() }), execute: () => "sun" } },
      stopWhen: stepCountIs(3),
    });
    expect([await result.text, await result.finishReason]).toEqual(["Sunny", "stop"]);
    expect(requests[1].messages).toMatchObject(history);
    expect(requests[1].messages[1].content).toBe("Let me see.");
  });

  it("gets an object", async () => {
    const model = createOpenAI(served(['{"city":"Rome"}']).settings)("any");
    const result = await run({
      model,
      prompt: "Hi",
      output: Output.object({ schema: z.object({ city: z.string() }) }),
    });
    expect(await result.output).toEqual({ city: "Rome" });
  });
});
