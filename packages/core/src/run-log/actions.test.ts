import { describe, expect, it } from "vitest";
import { call } from "../../test/script.ts";
import { createEngine, Kernel, registerAgentTools } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const tool = (name, more = {}) => ({
  name,
  description: name,
  parameters: [{ name: "n", type: "integer", required: false }],
  execute: () => "ok",
  ...more,
});
const engineOf = (...replies) => createEngine(scriptedModel(replies));
const outcomes = ({ actions }) => actions.map(({ name, outcome }) => `${name} ${outcome}`);
const fail = () => Promise.reject(new Error("No."));
const never = () => new Promise(() => {});

describe("a run's actions", () => {
  it("are empty for a claim with no call behind it, and for reads", async () => {
    const tools = [tool("look", { sideEffects: "read" }), tool("add", { sideEffects: "write" })];
    const result = await engineOf(call("look"), "I added it.").generateWithTools("Add it", { tools });
    expect(result.actions).toEqual([]);
  });

  it("say what became of each other call, in order", async () => {
    const tools = [tool("add"), tool("send", { execute: fail }), tool("drop", { needsApproval: true })];
    const calls = call("add", { n: "1" }) + call("send") + call("drop", { n: 2 }) + call("add", { n: "x" });
    const { actions } = await engineOf(calls, "All done.").generateWithTools("Go", { tools });
    expect(actions).toEqual([
      { name: "add", args: { n: 1 }, outcome: "done" },
      { name: "send", args: {}, outcome: "failed" },
      { name: "drop", args: { n: 2 }, outcome: "denied" },
      { name: "add", args: { n: "x" }, outcome: "failed" },
    ]);
  });

  it("list a withheld write, and no withheld read", async () => {
    const model = scriptedModel(["Done."]);
    async function* turn(request) {
      for (const name of ["look", "drop"])
        yield { type: "withheld", name, args: {}, reason: "not_requested" };
      yield* model.turn(request);
    }
    const tools = [tool("look", { sideEffects: "read" }), tool("drop")];
    const result = await createEngine({ ...model, turn }).generateWithTools("Go", { tools });
    expect(result.actions).toEqual([{ name: "drop", args: {}, outcome: "withheld" }]);
  });

  it("mark a call that timed out as uncertain", async () => {
    const tools = [tool("send", { timeoutMs: 1, execute: never })];
    const { actions } = await engineOf(call("send"), "Hm.").generateWithTools("Go", { tools });
    expect(actions).toEqual([{ name: "send", args: {}, outcome: "failed", uncertain: true }]);
  });

  it("include the writes that a reading tool makes, and those of its next tool", async () => {
    const execute = async (_, ctx) => ({
      found: [await ctx.useTool("peek"), await ctx.useTool("add")].length,
    });
    const tools = [
      tool("look", { sideEffects: "read", nextTool: "log", execute }),
      tool("peek", { sideEffects: "read" }),
      tool("add"),
      tool("log", { parameters: [{ name: "found" }] }),
    ];
    const result = await engineOf(call("look"), "Seen.").generateWithTools("Go", { tools });
    expect(outcomes(result)).toEqual(["add done", "log done"]);
  });

  it("include another agent's, and leave out a call until its question is answered", async () => {
    const replies = [
      call("call_agent", { agent: "clerk", input: "Go" }),
      call("add"),
      call("drop"),
      "A",
      "B",
    ];
    const kernel = new Kernel({ engine: engineOf(...replies) });
    registerAgentTools(kernel);
    kernel.register({ name: "clerk", tools: [tool("add"), tool("drop", { needsApproval: true })] });
    kernel.register({ name: "boss", tools: ["call_agent"] });
    const waiting = await kernel.run("boss", "Go");
    expect([waiting.status, outcomes(waiting)]).toEqual(["waiting", ["add done"]]);
    await kernel.resume(waiting.id, { answer: false });
    expect(outcomes(await kernel.getRun(waiting.id))).toEqual(["add done", "drop denied"]);
  });
});

describe("a chat reply's result", () => {
  it("holds that message's actions, and cannot change the history", async () => {
    const chat = engineOf(call("add"), "Added.", "Added again.").chat({ tools: [tool("add")] });
    const first = await chat.ask("Add").result();
    expect([first.text, first.finishReason, outcomes(first)]).toEqual(["Added.", "stop", ["add done"]]);
    first.messages[0].content = "Changed";
    const reply = chat.ask("Again");
    expect([(await reply.result()).actions, await reply.completed()]).toEqual([[], "Added again."]);
    expect(chat.history[0].content).toBe("Add");
  });

  it("says after a stop what was done, what may have been, and what never ran", async () => {
    const execute = () => {
      chat.stop();
      return never();
    };
    const tools = [tool("add"), tool("send", { execute }), tool("drop")];
    const chat = engineOf(call("add") + call("send") + call("drop")).chat({ tools });
    const [stopped, dropped] = await Promise.all([chat.ask("Go").result(), chat.ask("Next").result()]);
    expect(stopped.actions).toEqual([
      { name: "add", args: {}, outcome: "done" },
      { name: "send", args: {}, outcome: "failed", uncertain: true },
      { name: "drop", args: {}, outcome: "failed" },
    ]);
    expect(stopped).toMatchObject({ stopped: true, messages: chat.history });
    expect(dropped).toMatchObject({ stopped: true, text: "", actions: [] });
  });
});
