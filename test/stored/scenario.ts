// The program that wrote the fixtures, and what every release must make of them. Never write a fixture again: a new
// format version gets a folder of its own. The functions use nothing but their arguments, so that a page can run them.

/** `gerbil` has core's names and `scriptedModel`. `effects` gets the name of each tool that runs. */
export function kernelOf(gerbil, store, replies, effects) {
  const kernel = new gerbil.Kernel({ store, engine: gerbil.createEngine(gerbil.scriptedModel(replies)) });
  gerbil.registerAgentTools(kernel);
  const add = (name, settings, work = () => ({ [name]: "done" })) =>
    kernel.registerTool({
      name,
      description: "",
      parameters: { type: "object" },
      ...settings,
      execute: (_, ctx) => effects.push(name) && work(ctx),
    });
  add("quote", { nextTool: "pay" });
  add("pay", { needsApproval: true, sideEffects: "write" });
  add("send", { sideEffects: "write" });
  add("review", {}, async (ctx) => [
    await ctx.generate("Draft"),
    await ctx.askHuman({ prompt: "Fine?", options: ["yes"] }),
  ]);
  kernel.register({
    name: "boss",
    instructions: "Delegate.",
    tools: ["call_agent", "create_branch", "save_insight", "finish"],
  });
  kernel.register({
    name: "payer",
    tools: ["quote", "pay"],
    handler: (ctx) => ctx.useTool("quote", { for: ctx.input }),
  });
  kernel.register({ name: "editor", tools: ["review"] });
  kernel.register({
    name: "sender",
    tools: ["send"],
    handler: (ctx) => ctx.useTool("send").catch(({ code }) => code),
  });
  return kernel;
}

export async function opensWhole(kernel, effects, same) {
  const runs = await kernel.runs();
  same(
    runs.map(({ agent, status }) => `${agent} ${status}`),
    ["boss done", "boss waiting", "editor waiting", "editor failed", "sender interrupted"],
  );
  const [done, approval, input, failed, interrupted] = runs;
  same([done.output, done.steps.length, done.metadata], [{ saved: 1 }, 7, { user: "é" }]);
  same(
    [approval.question.tool, approval.question.args, input.question.options],
    ["pay", { quote: "done" }, ["yes"]],
  );
  same([failed.code, await kernel.store.getState("shop", "cart")], ["runtime_failed", { items: ["🦔"] }]);
  for (const query of ["meetings", "東京"])
    same((await kernel.store.searchArtifacts(query))[0].content, "The meeting is in 東京都");
  same((await kernel.store.saveArtifact({ content: "New" })).id, "2");
  same(
    (await kernel.resume(approval.id, { answer: true, questionId: approval.question.id })).steps[1].result,
    '{"pay":"done"}',
  );
  same((await kernel.resume(input.id, { answer: "yes" })).steps[1].result, '["A draft","yes"]');
  same([(await kernel.resume(interrupted.id)).output, effects], ["outcome_unknown", ["pay", "review"]]);
}
