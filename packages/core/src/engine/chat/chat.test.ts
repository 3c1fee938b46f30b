import { describe, expect, it } from "vitest";
import { call, weather } from "../../../test/script.ts";
import { createEngine } from "../../index.ts";
import { scriptedModel } from "../../testing/index.ts";

function chatOn(replies, { contextSize, ...options } = {}) {
  const model = scriptedModel(replies, { contextSize });
  return { chat: createEngine(model).chat({ tools: [weather], ...options }), requests: model.requests };
}
const oslo = call("get_weather", { city: "Oslo" });
const roles = (messages) => messages.map(({ role }) => role).join(" ");

describe("a chat", () => {
  it("streams its text, and keeps calls and results in a history that survives JSON", async () => {
    const { chat } = chatOn([`Let me see. ${oslo}`, "It is clear."], { system: "Be brief." });
    const reply = chat.ask("Oslo?");
    expect((await Array.fromAsync(reply)).join("")).toBe("Let me see.\n\nIt is clear.");
    expect(await reply.completed()).toBe("It is clear.");
    expect(roles(chat.history)).toBe("user assistant tool assistant");

    const later = chatOn(["Yes."], {
      history: JSON.parse(JSON.stringify(chat.history)),
      system: "Be brief.",
    });
    await later.chat.ask("Sure?").completed();
    expect(later.requests[0].messages.slice(1, -1)).toEqual(chat.history);
  });

  it.each([
    ["{", /not JSON/],
    [[{ role: "assistant", content: "", toolCalls: [{ name: "t", args: {} }] }], /call without an id/],
    [{}, /list of messages/],
    [[{ role: "tool", callId: "a", content: "" }], /Message 0 .* without its call/],
    [
      [{ role: "assistant", content: "", toolCalls: [{ id: "a", name: "t", args: {} }] }],
      /no result for the call "a"/,
    ],
  ])("refuses the history %j", (history, message) => {
    expect(() => chatOn([], { history })).toThrow(message);
  });

  it("offers other tools after setTools, and refuses bad ones at once", async () => {
    const { chat, requests } = chatOn(["a", "b"]);
    await chat.ask("1").completed();
    chat.setTools([{ ...weather, name: "other" }]);
    expect(() => chat.setTools([{ name: "broken" }])).toThrow(/execute/);
    await chat.ask("2").completed();
    expect(requests.map(({ tools }) => tools[0].name)).toEqual(["get_weather", "other"]);
  });

  it("answers overlapping messages in order", async () => {
    const { chat } = chatOn([oslo, "a", "b"]);
    expect(await Promise.all([chat.ask("1").completed(), chat.ask("2").completed()])).toEqual(["a", "b"]);
    expect(roles(chat.history)).toBe("user assistant tool assistant user assistant");
  });

  it("aborts a running tool on stop, gives every call a result, and goes on", async () => {
    let signal;
    const execute = (_, ctx) => {
      signal = ctx.signal;
      setTimeout(() => chat.stop());
      return new Promise(() => {});
    };
    const { chat } = chatOn([oslo + call("get_weather", { city: "Rome" }), "Fine."], {
      tools: [{ ...weather, execute }],
    });
    expect(await Promise.all([chat.ask("1").completed(), chat.ask("dropped").completed()])).toEqual(["", ""]);
    expect(signal.aborted).toBe(true);
    expect(chat.history.slice(2, 4).map(({ content }) => content)).toEqual([
      expect.stringContaining("outcome unknown"),
      expect.stringContaining("before it ran"),
    ]);
    expect(await chat.ask("2").completed()).toBe("Fine.");
  });

  it("keeps the text so far when its reader leaves", async () => {
    const { chat } = chatOn(["word ".repeat(200)]);
    for await (const _ of chat.ask("Talk")) break;
    expect(chat.history[1].content).toMatch(/^word( word){0,20}/);
    expect(chat.history[1].content.length).toBeLessThan(500);
  });

  it("tells a tool that asks its own chat why it cannot", async () => {
    const execute = async () => {
      await null;
      return chat.ask("inner").completed();
    };
    const { chat } = chatOn([oslo, "Oh."], { tools: [{ ...weather, execute }] });
    expect(await chat.ask("1").completed()).toBe("Oh.");
    expect(chat.history[2].content).toMatch(/wait for itself.*ctx\.generate/);
  });

  it("goes on after a message that is too long", async () => {
    const { chat, requests } = chatOn(["a", "b"], { contextSize: 512 });
    await chat.ask("1").completed();
    await expect(chat.ask("x".repeat(9000)).completed()).rejects.toMatchObject({ code: "context_overflow" });
    await chat.ask("2").completed();
    expect(requests[1].messages.map(({ content }) => content)).toEqual(["1", "a", "2"]);
  });
});

describe("a chat that outgrows the context", () => {
  const tools = [{ ...weather, execute: () => "rain ".repeat(300) }];
  const options = { contextSize: 2048, system: "Be brief.", tools };

  it("shortens old results before it hides anything", async () => {
    const { chat, requests } = chatOn(Array(4).fill([oslo, "ok"]).flat(), options);
    for (const question of ["1", "2", "3", "4"]) await chat.ask(question).completed();
    const { messages } = requests.at(-1);
    expect(messages[1].content).toBe("1");
    expect(messages[3].content).toMatch(/truncated/);
    expect(messages.at(-1).content).toHaveLength(1500);
  });

  it("lasts 200 turns with whole exchanges, the system prompt, a mostly stable prefix and its full history", async () => {
    const { chat, requests } = chatOn(Array(200).fill([oslo, "ok"]).flat(), { ...options, tools: [weather] });
    for (let turn = 0; turn < 200; turn++) expect(await chat.ask(`Question ${turn}`).completed()).toBe("ok");
    expect(chat.history).toHaveLength(800);
    for (const { messages } of requests)
      expect(roles(messages)).toMatch(/^system (user assistant tool assistant )*user( assistant tool)?$/);
    expect(new Set(requests.map(({ messages }) => messages[1].content)).size).toBeLessThan(30);
  });

  it("restores a history of any length", async () => {
    const history = Array(3000)
      .fill([
        { role: "user", content: "x".repeat(2000) },
        { role: "assistant", content: "y" },
      ])
      .flat();
    const { chat } = chatOn(["ok"], { ...options, history });
    expect(await chat.ask("Still there?").completed()).toBe("ok");
  });
});
