// @module-tag slow
import { agentTools } from "@gerbil/core";
import { describe, expect, it } from "vitest";
import { realTemplate } from "../../test/real-templates.ts";
import { caller } from "../../test/tiny-model.ts";
import { watchedEngine } from "../../test/tiny-runtime.ts";

const toolThat = (execute) => ({
  name: "look",
  description: "Look somewhere",
  parameters: { type: "object", properties: { where: { enum: ["up", "down"] } }, required: ["where"] },
  execute,
});
const tools = [toolThat(({ where }) => `Nothing ${where} there 🐹`)];

/** A run of two calls and an answer, with the usage of each turn. */
async function runOn(engine, prompt, options) {
  const turns = [];
  const onEvent = (event) => event.type === "usage" && turns.push(event.usage);
  return { ...(await engine.generateWithTools(prompt, { tools, maxSteps: 3, onEvent, ...options })), turns };
}

function expectEachTurnToKeepTheLast(turns) {
  expect(turns.slice(1).map(({ cachedTokens }) => cachedTokens)).toEqual(
    turns.slice(0, -1).map(({ inputTokens, outputTokens }) => inputTokens + outputTokens),
  );
}

describe.each([
  { architecture: "qwen35", template: "Qwen3.5-4B" },
  { architecture: "llama", template: "Qwen-Qwen3-0.6B" },
])("a run on a $architecture model with the $template template", ({ architecture, template }) => {
  const load = (settings) =>
    watchedEngine(
      { architecture, template: realTemplate(template), follows: caller },
      // A refused draft would spoil the count.
      { speculation: false, ...settings },
    );

  it.each([false, true])("evaluates no token twice (thinking: %s)", async (thinking) => {
    const { engine, runtime, batches, textOf } = await load();
    const { steps, turns, usage } = await runOn(engine, "Look around", { thinking, system: "Be brief." });

    const round = [
      { kind: "tool_call", tool: "look", args: { where: expect.stringMatching(/^(up|down)$/) } },
      { kind: "tool_result", tool: "look", result: expect.stringContaining("there 🐹") },
    ];
    expect(steps).toEqual([...round, ...round, { kind: "answer", text: expect.any(String) }]);
    expectEachTurnToKeepTheLast(turns);
    const evaluated = batches.flat();
    expect(runtime.sequences.map(({ tokens }) => tokens)).toContainEqual(evaluated);
    expect(usage.inputTokens - usage.cachedTokens + usage.outputTokens).toBe(evaluated.length);
    const thought = thinking ? "<think>\n!</think>" : "<think>\n\n</think>";
    expect(textOf(evaluated).split(`<|im_start|>assistant\n${thought}\n\n`)).toHaveLength(4);
  });

  it("keeps its tokens when the caller drives the loop and resends a plain history", async () => {
    const { engine } = await load();
    const [messages, turns] = [[{ role: "user", content: "Look around" }], []];
    while (turns.length < 3) {
      const { text, toolCalls, usage } = await engine.generate(messages, { tools, thinking: true });
      messages.push(
        { role: "assistant", content: text, toolCalls },
        { role: "tool", callId: toolCalls[0].id, content: "Nothing" },
      );
      turns.push(usage);
    }
    expectEachTurnToKeepTheLast(turns);
  });

  it("keeps reasoning apart from the answer", async () => {
    const { engine } = await load();
    const turn = await engine.generate("Look around", { tools, thinking: true });
    expect(turn).toMatchObject({ reasoning: "!", text: "", toolCalls: [{ name: "look" }] });
  });

  it("keeps the system prompt and the tools for another conversation", async () => {
    const { engine } = await load();
    await runOn(engine, "Look around");
    const { usage } = await engine.generate("Else", { tools });
    expect(usage.inputTokens - usage.cachedTokens).toBeLessThan(30);
  });

  it("evaluates only the last token of a prompt that comes again", async () => {
    const { engine } = await load();
    const first = await engine.generate("Look around", { tools });
    const again = await engine.generate("Look around", { tools });
    expect(again.usage).toEqual({ ...first.usage, cachedTokens: first.usage.inputTokens - 1 });
    expect(again.toolCalls[0].args).toEqual(first.toolCalls[0].args);
  });

  it("keeps its prefix while a tool generates, even several texts at once", async () => {
    const { engine } = await load();
    const asking = toolThat((_, ctx) =>
      Promise.all(["One", "Two", "Three"].map((text) => ctx.generate(text))),
    );
    const { steps, turns } = await runOn(engine, "Look around", { tools: [asking] });
    expect(JSON.parse(steps[1].result)).toHaveLength(3);
    expect(turns).toHaveLength(3);
    expectEachTurnToKeepTheLast(turns);
  });

  it("keeps its prefix while a tool makes a run of its own with the same tools", async () => {
    const { engine } = await load();
    const nesting = toolThat(async (_, ctx) => (await runOn(ctx.engine, "Look closer")).turns.length);
    const { steps, turns } = await runOn(engine, "Look around", { tools: [nesting] });
    expect(steps[1].result).toBe("3");
    expectEachTurnToKeepTheLast(turns);
  });

  it("gives a branch all of its parent's tokens, and keeps them for the parent", async () => {
    const { engine } = await load();
    const branch = agentTools({ maxDepth: 1 }).find(({ name }) => name === "create_branch");
    const { turns } = await runOn(engine, "Look around", {
      tools: [{ ...branch, parameters: [{ name: "prompt", enum: ["Up"] }] }],
      maxSteps: 2,
    });
    const [calling, inBranch] = turns;
    expect(inBranch.cachedTokens).toBe(calling.inputTokens + calling.outputTokens);
    expect(turns.at(-1).cachedTokens).toBe(inBranch.cachedTokens);
  });

  it("lets a tool generate even with one sequence", async () => {
    const { engine } = await load({ sequences: 1 });
    const asking = toolThat(async (_, ctx) => typeof (await ctx.generate("One")));
    const { steps } = await runOn(engine, "Look around", { tools: [asking] });
    expect(steps[1]).toEqual({ kind: "tool_result", tool: "look", result: "string" });
  });

  it("keeps the prefixes of two runs at once", async () => {
    const { engine } = await load();
    const runs = await Promise.all(["Look around", "Look again"].map((prompt) => runOn(engine, prompt)));
    for (const { turns } of runs) expectEachTurnToKeepTheLast(turns);
  });

  it("fits a huge result into the context, and goes on", async () => {
    const { engine } = await load();
    const { turns } = await runOn(engine, "Look around", {
      tools: [toolThat(() => "沙鼠 ".repeat(500_000))],
    });
    expect(turns).toHaveLength(3);
    expect(turns[2].inputTokens).toBeLessThan(engine.info.contextSize);
  });
});
