import { expect, it, vi } from "vitest";
import { call } from "../../test/script.ts";
import { createEngine, Kernel } from "../index.ts";
import { scriptedModel } from "../testing/index.ts";

const tool = (name, execute, settings = {}) => ({
  name,
  description: "",
  parameters: { type: "object" },
  execute,
  ...settings,
});
const sleep = tool("sleep", ({ ms }) => new Promise((resolve) => setTimeout(resolve, ms)));

it("resumes a handler whose concurrent branches ended out of order", async () => {
  const pay = vi.fn(({ ms }) => ms);
  const kernel = new Kernel().register({
    name: "a",
    tools: [sleep, tool("pay", pay, { needsApproval: true })],
    handler: (ctx) =>
      Promise.all(
        [40, 1, 20].map(async (ms) => {
          await ctx.useTool("sleep", { ms });
          await ctx.useTool("sleep", { ms: 1 });
          const paid = await ctx.useTool("pay", { ms });
          await ctx.useTool("sleep", { ms });
          return paid;
        }),
      ),
  });
  let run = await kernel.run("a");
  while (run.status === "waiting") run = await kernel.resume(run.id, { answer: true });
  expect(run).toMatchObject({ status: "done", output: [40, 1, 20] });
  expect(pay).toHaveBeenCalledTimes(3);
});

it("keeps a run waiting when it is resumed with a bad maxSteps", async () => {
  const engine = createEngine(scriptedModel([call("pay", {}), "Paid"]));
  const tools = [tool("pay", () => "", { needsApproval: true })];
  const kernel = new Kernel({ engine }).register({ name: "a", tools });
  const { id } = await kernel.run("a", "Go");
  await expect(kernel.resume(id, { answer: true, maxSteps: 0 })).rejects.toThrow("maxSteps");
  expect((await kernel.resume(id, { answer: true })).output).toBe("Paid");
});

it("keeps an agent's maxSteps when the run's is undefined", async () => {
  const model = scriptedModel(["Done"]);
  const kernel = new Kernel({ engine: createEngine(model) });
  await kernel.register({ name: "a", tools: [sleep], maxSteps: 1 }).run("a", "Go", { maxSteps: undefined });
  expect(model.requests[0].toolChoice).toBe("none");
});

it("takes an engine that loads at once, and is aborted while one loads", async () => {
  const load = (model) => (model === "quick" ? createEngine(scriptedModel(["Hi"])) : new Promise(() => {}));
  const kernel = new Kernel({ load });
  for (const name of ["quick", "slow"]) kernel.register({ name, model: name });
  expect((await kernel.run("quick", "Go")).output).toBe("Hi");
  await expect(kernel.run("slow", "Go", { signal: AbortSignal.timeout(5) })).rejects.toThrow(/timeout/);
});

it.each([
  [Number.NaN, "NaN"],
  [{ toJSON() {} }, "null"],
])("records the result %o, which JSON cannot hold", async (value, result) => {
  const tools = [tool("odd", () => value)];
  const kernel = new Kernel().register({ name: "a", tools, handler: (ctx) => ctx.useTool("odd") });
  expect(await kernel.run("a")).toMatchObject({ status: "done", steps: [{}, { result }] });
});

it("runs a call as it was made, whatever onStep does to its step", async () => {
  const tools = [tool("pay", ({ card }) => card, { needsApproval: true })];
  const kernel = new Kernel().register({
    name: "a",
    tools,
    handler: (ctx) => ctx.useTool("pay", { card: "1" }),
  });
  const { id } = await kernel.run("a", "", {
    onStep: (step) => Object.assign(step.args ?? {}, { card: "*" }),
  });
  expect((await kernel.resume(id, { answer: true })).output).toBe("1");
});

it.each([
  ["write", "outcome_unknown"],
  ["read", "timed_out"],
])("reports a tool that times out in a %s of its own as %s", async (sideEffects, code) => {
  const outer = tool("outer", (_, ctx) => ctx.useTool("sleep", { ms: 500 }), { timeoutMs: 20 });
  const tools = [outer, { ...sleep, sideEffects }];
  const kernel = new Kernel().register({ name: "a", tools, handler: (ctx) => ctx.useTool("outer") });
  expect((await kernel.run("a")).code).toBe(code);
});
