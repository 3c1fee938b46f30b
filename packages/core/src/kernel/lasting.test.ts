import { describe, expect, it, vi } from "vitest";
import { call, play } from "../../test/script.ts";
import { createEngine, Kernel, MemoryStore, registerAgentTools } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const tool = (name, execute, settings) => ({
  name,
  description: "",
  parameters: { type: "object" },
  execute,
  ...settings,
});
const kernelOn = (store, agent, engine) => new Kernel({ store, engine }).register({ name: "a", ...agent });

/** A store with the first entries of another's only run, as a crash would have left it. */
async function cutAfter(store, length) {
  const [{ id }] = await store.listRuns();
  const cut = new MemoryStore();
  for (const [at, entry] of (await store.load(id)).slice(0, length).entries())
    await cut.append(id, at, entry);
  return cut;
}

describe("after a crash", () => {
  it.each([
    ["write", 1, "outcome_unknown"],
    [undefined, 1, "outcome_unknown"],
    ["read", 2, "ok"],
  ])("a started call with the side effects %s has run %i times", async (sideEffects, times, output) => {
    const [store, execute] = [new MemoryStore(), vi.fn(() => "ok")];
    const agent = {
      tools: [tool("t", execute, { sideEffects })],
      handler: (ctx) => ctx.useTool("t").catch(({ code }) => code),
    };
    const { id } = await kernelOn(store, agent).run("a");
    const kernel = kernelOn(await cutAfter(store, 3), agent);
    expect(await kernel.runs({ status: "interrupted" })).toMatchObject([{ id }]);
    expect([(await kernel.resume(id)).output, execute.mock.calls.length]).toEqual([output, times]);
  });

  it("at any entry, a run with chains, questions and another agent ends, and repeats no write that had started", async () => {
    const build = (store, written) => {
      const reply = ({ messages }) =>
        messages.length > 1 ? "Done." : call("first") + call("call_agent", { agent: "b", input: 1 });
      const kernel = kernelOn(
        store,
        { tools: ["first", "second", "call_agent"] },
        createEngine(scriptedModel([reply, reply])),
      );
      const write = (_, { callId }) => written.push(callId);
      registerAgentTools(kernel);
      kernel
        .registerTool(tool("first", write, { nextTool: "second" }))
        .registerTool(tool("second", write, { needsApproval: true }));
      return kernel.register({
        name: "b",
        tools: ["second"],
        handler: (ctx) => ctx.askHuman("Go?").then(() => ctx.useTool("second")),
      });
    };
    const options = { approve: () => true, ask: () => "yes" };
    const store = new MemoryStore();
    const starts = [];
    const { id } = await build(store, []).run("a", "Go", {
      ...options,
      onEvent: ({ type, callId }) => type === "call_start" && starts.push(callId),
    });
    const entries = await store.load(id);
    for (let length = 1; length < entries.length; length++) {
      const written = [];
      const kernel = build(await cutAfter(store, length), written);
      const { question } = await kernel.getRun(id);
      const run = await kernel.resume(id, {
        ...options,
        answer: question && (question.kind === "approval" || "yes"),
      });
      const started = JSON.stringify(entries.slice(0, length)).split('"started"').length - 1;
      expect([run.output, written.filter((callId) => starts.slice(0, started).includes(callId))]).toEqual([
        "Done.",
        [],
      ]);
    }
  });

  it("a tool that was asking starts again, unless it had been answered", async () => {
    const store = new MemoryStore();
    const agent = {
      tools: [tool("t", (_, ctx) => ctx.askHuman("Sure?"))],
      handler: (ctx) => ctx.useTool("t"),
    };
    const { id } = await kernelOn(store, agent).run("a", 0, { ask: () => "then" });
    expect((await kernelOn(await cutAfter(store, 4), agent).resume(id, { answer: "now" })).output).toBe(
      "now",
    );
    expect((await kernelOn(await cutAfter(store, 5), agent).resume(id)).code).toBe("outcome_unknown");
  });
});

it("runs no call that cannot be recorded, even if the handler catches the error", async () => {
  const [store, execute] = [new MemoryStore(), vi.fn(() => "ok")];
  const append = store.append.bind(store);
  let failures = 1;
  store.append = (id, at, entry) =>
    entry.kind === "started" && failures-- > 0
      ? Promise.reject(new Error("Disk full"))
      : append(id, at, entry);
  const kernel = kernelOn(store, {
    tools: [tool("t", execute)],
    handler: (ctx) => ctx.useTool("t").catch(() => ctx.useTool("t")),
  });
  const { id, status, error } = await kernel.run("a");
  expect([status, error, execute.mock.calls]).toEqual(["failed", "Disk full", []]);
  expect((await kernel.resume(id)).output).toBe("ok");
});

it.each([
  ["another question", (ctx) => ctx.askHuman("Delete all?")],
  ["an approval", (ctx) => ctx.useTool("t")],
])("does not let an answer stand for %s", async (_, handler) => {
  const [store, execute] = [new MemoryStore(), vi.fn()];
  const { id } = await kernelOn(store, { handler: (ctx) => ctx.askHuman("Tea?") }).run("a");
  const changed = kernelOn(store, { handler, tools: [tool("t", execute, { needsApproval: true })] });
  expect([(await changed.resume(id, { answer: true })).code, execute.mock.calls]).toEqual([
    "replay_mismatch",
    [],
  ]);
});

it("keeps the question when the agent, its tool or its model is missing", async () => {
  const [store, handler] = [new MemoryStore(), (ctx) => ctx.askHuman("Tea?")];
  const { id } = await kernelOn(store, { handler }).run("a");
  for (const kernel of [
    new Kernel({ store }),
    kernelOn(store, { tools: ["gone"] }),
    kernelOn(store, { model: "gone" }),
  ])
    await expect(kernel.resume(id, { answer: "yes" })).rejects.toThrow(/no agent|gone/);
  await expect(kernelOn(store, {}).resume("x")).rejects.toMatchObject({ code: "run_not_found" });
  expect((await kernelOn(store, { handler }).resume(id, { answer: "yes" })).output).toBe("yes");
});

it("neither resumes nor deletes a run that is running", async () => {
  const handler = async ({ runId }) => {
    const codes = [kernel.resume(runId), kernel.deleteRun(runId)].map((attempt) =>
      attempt.catch(({ code }) => code),
    );
    return [...(await Promise.all(codes)), (await kernel.getRun(runId)).status];
  };
  const kernel = kernelOn(undefined, { handler });
  const { id, output } = await kernel.run("a");
  expect([output, await kernel.deleteRun(id), await kernel.runs()]).toEqual([
    ["run_busy", "run_busy", "running"],
    true,
    [],
  ]);
});

it("gives a tool shared state, the store and the registries", async () => {
  const handler = async (ctx) => [
    await ctx.state("n").update("k", (n = 0) => n + 1),
    await ctx.state("m").keys(),
    ctx.kernel.agents()[0].name,
    ctx.store === kernel.store,
  ];
  const kernel = kernelOn(undefined, { handler });
  await kernel.run("a");
  expect((await kernel.run("a")).output).toEqual([2, [], "a", true]);
});

it.each([
  [undefined, /nobody to ask/],
  [({ prompt }) => `${prompt} Yes.`, /^Tea\? Yes/],
])("answers askHuman outside a kernel with %s", async (ask, result) => {
  const { results } = await play([call("t"), "Done."], {
    ask,
    tools: [tool("t", (_, ctx) => ctx.askHuman({ prompt: "Tea?" }))],
  });
  expect(results[0].result).toMatch(result);
});

it("passes a call from outside through the Gate, and saves no run", async () => {
  const kernel = kernelOn(undefined, { tools: ["t"] }).registerTool(
    tool("t", () => [1], { permission: "restricted", rateLimit: 1, needsApproval: true }),
  );
  const results = [];
  for (const options of [{}, { agent: "a" }, ...Array(2).fill({ agent: "a", approve: () => true })])
    results.push(await kernel.callTool("t", {}, options));
  expect(results).toMatchObject([
    { failure: "not_permitted" },
    { failure: "denied" },
    { content: "[1]", value: [1] },
    { failure: "rate_limited" },
  ]);
  expect(await kernel.runs()).toEqual([]);
});

it("does not start a write again that went on after its question had failed", async () => {
  const [store, execute] = [
    new MemoryStore(),
    vi.fn((_, ctx) => ctx.askHuman("Sure?").catch(() => "anyway")),
  ];
  const agent = { tools: [tool("t", execute)], handler: (ctx) => ctx.useTool("t") };
  const { id } = await kernelOn(store, agent).run("a", 0, {
    ask: () => Promise.reject(new Error("No line")),
  });
  const length = (await store.load(id)).findIndex(({ kind }) => kind === "result");
  expect([
    (await kernelOn(await cutAfter(store, length), agent).resume(id)).code,
    execute.mock.calls.length,
  ]).toEqual(["outcome_unknown", 1]);
});

it("gives a saved run's input back, so that whoever answers it can see what was asked", async () => {
  const store = new MemoryStore();
  const messages = [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello" },
    { role: "user", content: "Pay" },
  ];
  const kernel = kernelOn(store, { instructions: "Be brief." }, createEngine(scriptedModel(["A", "B"])));
  await kernel.run("a", "Pay");
  await kernel.run("a", messages);
  await kernelOn(store, { handler: () => 1 }).run("a", { order: 7 });
  const runs = await new Kernel({ store }).runs();
  expect(runs.map(({ input }) => input)).toEqual(["Pay", messages, { order: 7 }]);
});
