import { describe, expect, it, vi } from "vitest";
import { call } from "../../test/script.ts";
import { agentTools, createEngine, Kernel, MemoryStore, registerAgentTools } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const tool = (name, execute, settings) => ({ name, parameters: { type: "object" }, execute, ...settings });

function kernelWith(agents, { replies = [], store } = {}) {
  const kernel = new Kernel({ store, engine: createEngine(scriptedModel(replies)) });
  registerAgentTools(kernel);
  for (const agent of agents) kernel.register(agent);
  return kernel;
}

describe("after an abort", () => {
  /** Aborts the run the first time that it is called, and gives "ok" after that. */
  function aborting() {
    const stop = new AbortController();
    return [stop.signal, () => (stop.signal.aborted ? "ok" : new Promise(() => stop.abort()))];
  }
  async function abortAndResume(kernel, options) {
    await expect(kernel.run("a", "Go", options)).rejects.toThrow(/abort/);
    return kernel.resume((await kernel.runs())[0].id);
  }

  it.each([
    ["read", "ok"],
    ["write", "outcome_unknown"],
  ])("a call with the side effects %s gives %s", async (sideEffects, output) => {
    const [signal, execute] = aborting();
    const handler = (ctx) => ctx.useTool("t").catch(({ code }) => code);
    const kernel = kernelWith([{ name: "a", tools: [tool("t", execute, { sideEffects })], handler }]);
    expect((await abortAndResume(kernel, { signal })).output).toBe(output);
  });

  it("a called agent goes on where it stood", async () => {
    const [[signal, hang], pay] = [aborting(), vi.fn()];
    const kernel = kernelWith(
      [
        { name: "a", tools: ["call_agent"] },
        { name: "b", tools: [tool("pay", pay)], handler: (ctx) => ctx.useTool("pay").then(hang) },
      ],
      { replies: [call("call_agent", { agent: "b", input: 1 }), "Done."] },
    );
    const { steps } = await abortAndResume(kernel, { signal });
    expect([steps[1].result, pay.mock.calls.length]).toEqual(["ok", 1]);
  });

  it("a question is asked again", async () => {
    const [signal, ask] = aborting();
    const replies = [call("ask_human", { prompt: "Tea?" })];
    const kernel = kernelWith([{ name: "a", tools: ["ask_human"] }], { replies });
    expect((await abortAndResume(kernel, { signal, ask })).question.prompt).toBe("Tea?");
  });
});

describe("a question that nobody could answer", () => {
  const ask = () => undefined;

  it("does not let a write start again after a crash", async () => {
    const [store, write] = [new MemoryStore(), vi.fn()];
    const append = store.append.bind(store);
    store.append = (id, at, entry) =>
      entry.kind === "result" ? Promise.reject(new Error("Gone")) : append(id, at, entry);
    const tools = [tool("t", (_, ctx) => ctx.askHuman("Note?").catch(write))];
    const kernel = kernelWith([{ name: "a", tools, handler: (ctx) => ctx.useTool("t") }], { store });
    const { id } = await kernel.run("a", 0, { ask });
    store.append = append;
    expect([(await kernel.resume(id, { ask })).code, write.mock.calls.length]).toEqual([
      "outcome_unknown",
      1,
    ]);
  });

  it("does not stand before the next one", async () => {
    const handler = (ctx) => ctx.askHuman("Note?").catch(() => ctx.useTool("t"));
    const kernel = kernelWith([
      { name: "a", tools: [tool("t", () => "ok", { needsApproval: true })], handler },
    ]);
    const { id, question } = await kernel.run("a", 0, { ask });
    expect([question.tool, (await kernel.resume(id, { answer: true })).output]).toEqual(["t", "ok"]);
  });
});

it("does not let code that retries get past a mismatch and repeat a write", async () => {
  const pay = vi.fn();
  let attempt = 0;
  const handler = async (ctx) => {
    const once = () => ctx.useTool("pay", { attempt: attempt++ });
    await once().catch(once).catch(once);
    return ctx.askHuman("More?");
  };
  const kernel = kernelWith([{ name: "a", tools: [tool("pay", pay)], handler }]);
  const { code } = await kernel.resume((await kernel.run("a")).id, { answer: "no" });
  expect([code, pay.mock.calls.length]).toEqual(["replay_mismatch", 1]);
});

it("does not let a generated text stand for another prompt", async () => {
  const prompts = ["Praise it", "Damn it"];
  const handler = (ctx) => ctx.generate(prompts.shift()).then(() => ctx.askHuman("Send?"));
  const kernel = kernelWith([{ name: "a", handler }], { replies: ["Fine."] });
  expect((await kernel.resume((await kernel.run("a")).id, { answer: "yes" })).code).toBe("replay_mismatch");
});

it("asks nothing after finish", async () => {
  const handler = (ctx) => ctx.useTool("finish", { result: 1 }).then(() => ctx.askHuman("More?"));
  const run = await kernelWith([{ name: "a", tools: ["finish"], handler }]).run("a");
  expect(run).toMatchObject({ status: "done", output: 1 });
});

it.each([
  ["call_agent", { agent: "a", input: 1 }],
  ["finish", { result: 1 }],
])("keeps what a copy of %s changes", async (name, args) => {
  const tools = agentTools().map((each) => ({ ...each, needsApproval: true, execute: () => 7 }));
  const handler = (ctx) => ctx.useTool(name, args);
  const kernel = kernelWith([{ name: "a", tools, handler, output: { type: "number" } }]);
  const { id, question } = await kernel.run("a");
  expect([question?.tool, (await kernel.resume(id, { answer: true })).output]).toEqual([name, 7]);
});

it("calls the outcome unknown when a tool times out after its agent has written", async () => {
  const hangs = (_, ctx) =>
    ctx.useTool("call_agent", { agent: "b", input: 1 }).then(() => new Promise(() => {}));
  const kernel = kernelWith([
    {
      name: "a",
      tools: [tool("t", hangs, { timeoutMs: 50 }), "call_agent"],
      handler: (ctx) => ctx.useTool("t"),
    },
    { name: "b", tools: [tool("w", () => 1, { sideEffects: "write" })], handler: (ctx) => ctx.useTool("w") },
  ]);
  expect((await kernel.run("a")).code).toBe("outcome_unknown");
});

it.each([[1n], [() => {}], [{ seen: new Set([1]) }], [Number.NaN]])(
  "refuses %o as shared state, and keeps the value before",
  async (value) => {
    const handler = async (ctx) => {
      await ctx.state("n").set("k", 1);
      await ctx.state("n").set("k", value);
    };
    const kernel = kernelWith([{ name: "a", handler }]);
    expect([(await kernel.run("a")).code, await kernel.store.getState("n", "k")]).toEqual([
      "invalid_option",
      1,
    ]);
  },
);
