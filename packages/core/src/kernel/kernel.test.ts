import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { call } from "../../test/script.ts";
import { Agent, createEngine, Kernel, ToolCallError } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

afterEach(() => vi.useRealTimers());

const tool = (name, settings = {}) => ({
  name,
  description: "",
  parameters: { type: "object" },
  execute: () => name,
  ...settings,
});
const graded = [
  tool("open"),
  tool("limited", { permission: "restricted" }),
  tool("root", { permission: "admin" }),
];
const trace = ({ steps }) =>
  steps
    .map(({ kind, tool, text }) => ({ tool_call: `→${tool}`, tool_result: `←${tool}`, answer: text })[kind])
    .join(" ");

/** A kernel with these tools and one agent, "a". */
function kernelWith(tools, agent, replies = [], options = {}) {
  const model = scriptedModel(replies);
  const engine = createEngine(model);
  const kernel = new Kernel({ engine, ...options });
  for (const each of tools) kernel.registerTool(each);
  return { kernel: kernel.register(new Agent({ name: "a", ...agent })), engine, requests: model.requests };
}
const runOf = (...args) => kernelWith(...args).kernel.run("a", "Go");

describe("permissions", () => {
  it.each([
    [{}, ["open"]],
    [{ admin: true }, ["open"]],
    [{ tools: [] }, []],
    [{ tools: ["limited", "root"] }, ["limited"]],
    [{ tools: ["root"], admin: true }, ["root"]],
  ])("let the agent %j see and use only %j", async (agent, allowed) => {
    const { kernel, requests } = kernelWith(graded, agent, ["."]);
    await kernel.run("a", "Go");
    expect(requests[0].tools.map(({ name }) => name)).toEqual(allowed);
    const handler = (ctx) =>
      Promise.all(graded.map(({ name }) => ctx.useTool(name).catch(({ code }) => code)));
    const { output } = await runOf(graded, { ...agent, handler });
    expect(output).toEqual(graded.map(({ name }) => (allowed.includes(name) ? name : "not_permitted")));
  });

  it.each([
    ["the model", {}, "root"],
    ["useTool", { execute: (_, ctx) => ctx.useTool("root") }, "first"],
    ["nextTool", { nextTool: "root" }, "first"],
    [
      "a run inside a tool",
      { execute: (_, ctx) => ctx.engine.generateWithTools("Go", { tools: ["root"], admin: true }) },
      "first",
    ],
  ])("are not widened by %s", async (_, settings, called) => {
    const execute = vi.fn();
    const { kernel, requests } = kernelWith(
      [tool("first", settings), tool("root", { permission: "admin", execute })],
      {},
      [call(called), "."],
    );
    await kernel.run("a", "Go");
    expect(execute).not.toHaveBeenCalled();
    expect(requests[1].messages.at(-1)).toMatchObject({
      isError: true,
      content: expect.stringContaining("root"),
    });
  });

  it("count tools that generateWithTools names as listed, under the kernel's audit", async () => {
    const events = [];
    const { engine } = kernelWith(graded, {}, [call("limited"), "."], {
      onEvent: ({ type }) => events.push(type),
    });
    expect((await engine.generateWithTools("Go", { tools: ["limited"] })).steps[1].result).toBe("limited");
    expect(events).toContain("call_end");
  });
});

describe("a handler", () => {
  it("gets its input, the environment and a tool's own value, without an engine", async () => {
    const value = new Map([[1, 2]]);
    const handler = async (ctx) => [
      ctx.input,
      ctx.env.KEY,
      ctx.agent.name,
      (await ctx.useTool("t")) === value,
    ];
    const kernel = new Kernel({ env: { KEY: "k" } })
      .registerTool(tool("t", { execute: () => value }))
      .register(new Agent({ name: "a", handler }));
    const run = await kernel.run("a", { n: 1 });
    expect([run.status, run.output, trace(run)]).toEqual(["done", [{ n: 1 }, "k", "a", true], "→t ←t"]);
  });

  it("gets typed errors, and fails its run with one that it does not catch", async () => {
    const cause = new RangeError("too far");
    const tools = [
      tool("t", { parameters: [{ name: "n", type: "integer" }], execute: () => Promise.reject(cause) }),
    ];
    const { output } = await runOf(tools, {
      handler: (ctx) => ctx.useTool("t", { n: 1 }).catch((error) => error),
    });
    expect(output).toBeInstanceOf(ToolCallError);
    expect(output).toMatchObject({ code: "tool_failed", tool: "t", cause });
    expect(await runOf(tools, { handler: (ctx) => ctx.useTool("t", { n: "x" }) })).toMatchObject({
      status: "failed",
      code: "invalid_call",
    });
  });

  it("is stopped when a tool calls itself without end", async () => {
    const run = await runOf([tool("t", { execute: (_, ctx) => ctx.useTool("t") })], {
      handler: (ctx) => ctx.useTool("t"),
    });
    expect(run.error).toMatch(/nested more than 32/);
  });
});

it("holds a rate limit exactly, for each agent, over a sliding minute", async () => {
  vi.useFakeTimers();
  const handler = (ctx) =>
    Promise.all(
      Array.from({ length: ctx.input }, () => ctx.useTool("t").catch((error) => error.retryAfterMs)),
    );
  const { kernel } = kernelWith([tool("t", { rateLimit: 3 })], { handler });
  kernel.register({ name: "b", handler });
  const outputs = async (...runs) =>
    (await Promise.all(runs.map((run) => kernel.run(...run)))).flatMap(({ output }) => output);
  await outputs(["a", 1]);
  vi.advanceTimersByTime(40_000);
  expect((await outputs(["a", 2], ["a", 2], ["b", 1])).sort()).toEqual([20_000, 20_000, "t", "t", "t"]);
  vi.advanceTimersByTime(20_000);
  expect(await outputs(["a", 2])).toEqual(["t", 40_000]);
});

it("runs a turn's reads together and the rest in order, and keeps the results in order", async () => {
  const log = [];
  const timed = (name, sideEffects, ms) =>
    tool(name, {
      sideEffects,
      async execute() {
        log.push(`${name}(`);
        await new Promise((resolve) => setTimeout(resolve, ms));
        log.push(`)${name}`);
        return name;
      },
    });
  vi.useFakeTimers();
  const tools = [
    timed("slow", "read", 9),
    timed("quick", "none", 1),
    timed("write", "write", 1),
    timed("unknown", undefined, 1),
  ];
  const { kernel, requests } = kernelWith(tools, {}, [tools.map(({ name }) => call(name)).join(""), "."]);
  const [run] = await Promise.all([kernel.run("a", "Go"), vi.advanceTimersByTimeAsync(100)]);
  expect(log.join(" ")).toBe("slow( quick( )quick )slow write( )write unknown( )unknown");
  expect(requests[1].messages.slice(2).map(({ content }) => content)).toEqual([
    "slow",
    "quick",
    "write",
    "unknown",
  ]);
  expect(trace(run)).toMatch(/^→slow ←slow →quick ←quick/);
});

describe("nextTool", () => {
  const echo = (name, nextTool) => tool(name, { nextTool, execute: (args) => args });

  it("chains without a model turn, and gives the model the last result", async () => {
    const { kernel, requests } = kernelWith(
      [tool("one", { nextTool: "two" }), echo("two", "three"), echo("three")],
      {},
      [call("one"), "."],
    );
    expect(trace(await kernel.run("a", "Go"))).toBe("→one ←one →two ←two →three ←three .");
    expect(requests[1].messages.at(-1).content).toBe('{"input":"one"}');
  });

  it("ends at an error, and may not make a cycle", async () => {
    const tools = [tool("one", { nextTool: "two", execute: () => Promise.reject(1) }), echo("two", "three")];
    expect(trace(await runOf(tools, {}, [call("one"), "."]))).toBe("→one ←one .");
    expect(() => kernelWith([...tools, echo("three", "one")], {})).toThrow("three → one → two → three");
  });
});

describe("approval", () => {
  const guarded = (execute) => tool("pay", { needsApproval: true, execute });

  it.each([true, false])("makes a run wait, and is answered once (%s)", async (answer) => {
    const execute = vi.fn(() => "paid");
    const { kernel } = kernelWith([guarded(execute)], {}, [call("pay", { sum: 5 }), "Over."]);
    const { id, status, question } = await kernel.run("a", "Go");
    expect([status, question, execute.mock.calls]).toMatchObject([
      "waiting",
      { kind: "approval", tool: "pay", args: { sum: 5 } },
      [],
    ]);
    question.args.sum = 500;
    expect(await kernel.runs({ status: "waiting" })).toMatchObject([{ id }]);
    await expect(kernel.resume(id, { answer: "yes" })).rejects.toThrow(/true or false/);
    await expect(kernel.resume(id, { answer, questionId: "other" })).rejects.toMatchObject({
      code: "not_waiting",
    });
    const [first, second] = await Promise.allSettled(
      [1, 2].map(() => kernel.resume(id, { answer, questionId: question.id })),
    );
    expect([first.value.output, second.reason.code]).toEqual(["Over.", "run_busy"]);
    expect(execute.mock.calls.map(([args]) => args)).toEqual(answer ? [{ sum: 5 }] : []);
  });

  it("suspends a handler and a tool, which start again without repeating their calls", async () => {
    const [count, pay] = [vi.fn(() => ({ n: 1 })), vi.fn(() => "paid")];
    const order = tool("order", {
      rateLimit: 1,
      execute: async (_, ctx) => [
        await ctx.generate("?"),
        ...(await Promise.all([ctx.useTool("pay"), ctx.useTool("count")])),
      ],
    });
    const handler = async (ctx) => [await ctx.useTool("count"), await ctx.useTool("order")];
    const { kernel } = kernelWith([order, guarded(pay), tool("count", { execute: count })], { handler }, [
      "said",
    ]);
    const run = await kernel.resume((await kernel.run("a")).id, { answer: true });
    expect(run.output).toEqual([{ n: 1 }, ["said", "paid", { n: 1 }]]);
    expect([count.mock.calls.length, pay.mock.calls.length]).toEqual([2, 1]);
    expect(trace(run)).toBe("→count ←count →order →pay ←pay →count ←count ←order");
  });

  it("does not stand for other arguments than were shown", async () => {
    const [pay, sums] = [vi.fn(), [5, 500]];
    const { kernel } = kernelWith([guarded(pay)], {
      handler: (ctx) => ctx.useTool("pay", { sum: sums.shift() }),
    });
    expect(await kernel.resume((await kernel.run("a")).id, { answer: true })).toMatchObject({
      status: "failed",
      code: "replay_mismatch",
    });
    expect(pay).not.toHaveBeenCalled();
  });

  it("stops the clock of the tool that waits for it", async () => {
    vi.useFakeTimers();
    const tools = [
      tool("order", { timeoutMs: 10, execute: (_, ctx) => ctx.useTool("pay") }),
      guarded(() => "paid"),
    ];
    const { kernel } = kernelWith(tools, { handler: (ctx) => ctx.useTool("order") });
    const approve = () => new Promise((resolve) => setTimeout(resolve, 5000, true));
    const [run] = await Promise.all([kernel.run("a", "", { approve }), vi.advanceTimersByTimeAsync(6000)]);
    expect(run.output).toBe("paid");
  });
});

it("reports every call, refusal and duration", async () => {
  vi.useFakeTimers({ now: 1000 });
  const events = [];
  const tools = [
    tool("outer", { execute: (_, ctx) => ctx.useTool("inner").finally(() => vi.advanceTimersByTime(25)) }),
    tool("inner", { needsApproval: true }),
  ];
  const { kernel } = kernelWith(tools, {}, [call("outer") + call("nothing"), "."], {
    onEvent: (event) => event.callId && events.push(event),
  });
  const { id: runId } = await kernel.run("a", "Go", { approve: () => true });
  const parentCallId = events[0].callId;
  expect(events).toMatchObject([
    { type: "call_start", tool: "outer", runId, agent: "a", time: 1000 },
    { type: "question", tool: "inner", parentCallId },
    { type: "approval", approved: true },
    { type: "call_start", tool: "inner", parentCallId },
    { type: "call_end", result: "inner", durationMs: 0 },
    { type: "call_end", tool: "outer", durationMs: 25 },
    { type: "refusal", tool: "nothing", failure: "invalid_call" },
  ]);
});

describe("an agent", () => {
  it("has its instructions, and an output of its schema", async () => {
    const { kernel, requests } = kernelWith(
      [],
      { instructions: "Count.", output: z.object({ n: z.number() }) },
      ["Three.", '{"n": 3}'],
    );
    expect((await kernel.run("a", { what: "sheep" })).output).toEqual({ n: 3 });
    expect(requests[0].messages.map(({ content }) => content)).toEqual(["Count.", '{"what":"sheep"}']);
  });

  it("gets the model that it names, loaded once", async () => {
    const load = vi.fn(async () => createEngine(scriptedModel(["1", "2"])));
    const { kernel } = kernelWith([], { model: "other" }, [], { load });
    expect([
      (await kernel.run("a", "Go")).output,
      (await kernel.run("a", "Go")).output,
      load.mock.calls,
    ]).toEqual(["1", "2", [["other"]]]);
  });

  it("is told what is missing", async () => {
    const kernel = new Kernel().register({ name: "a" }).register({ name: "b", tools: ["typo"] });
    expect((await kernel.run("a", "Go")).error).toMatch(/new Kernel\(\{ engine/);
    expect((await kernel.run("b", "Go")).error).toMatch(/"typo" is registered/);
    await expect(kernel.run("c", "Go")).rejects.toThrow(/agents are: a, b/);
  });
});
