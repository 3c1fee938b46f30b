// Starts and resumes runs until it is killed, noting each effect and each entry that the store has accepted.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createEngine, Kernel, registerAgentTools } from "@gerbil/core";
import { scriptedModel } from "@gerbil/core/testing";
import { SqliteStore } from "../src/store/sqlite-store.ts";

const [folder, mode] = process.argv.slice(2);
const note = (file, value) => appendFileSync(join(folder, file), `${JSON.stringify(value)}\n`);
const store = new SqliteStore(join(folder, "store.db"));
const append = store.append.bind(store);
store.append = (...written) => append(...written).then(() => note("accepted", written));

const call = (name, args = {}) => `<tool_call>\n${JSON.stringify({ name, arguments: args })}\n</tool_call>`;
const turns = [
  call("write") + call("read"),
  call("call_agent", { agent: "clerk", input: "" }),
  call("finish", { result: "over" }),
];
const reply = ({ messages }) => turns[messages.filter(({ role }) => role === "assistant").length];
const kernel = new Kernel({ store, engine: createEngine(scriptedModel(Array(1e5).fill(reply))) });
registerAgentTools(kernel);

async function execute(_, { runId, callId }) {
  await setTimeout(1);
  note("effects", [runId, callId]);
  await setTimeout(1);
}
for (const tool of [
  { name: "write", sideEffects: "write", nextTool: "undeclared", execute },
  { name: "undeclared", execute },
  { name: "guarded", sideEffects: "execute", needsApproval: true, execute },
  { name: "read", sideEffects: "read", execute: () => setTimeout(1) },
])
  kernel.registerTool({ description: "", parameters: { type: "object" }, ...tool });
kernel.register({ name: "boss", tools: ["write", "undeclared", "read", "call_agent", "finish"] });
kernel.register({
  name: "clerk",
  tools: ["guarded", "undeclared"],
  async handler(ctx) {
    await Promise.allSettled([ctx.useTool("undeclared"), ctx.useTool("guarded")]);
    await ctx.askHuman("More?");
    await ctx.useTool("undeclared").catch(() => {});
  },
});

console.log("ready");
for (;;) {
  const open = await store.listRuns({ status: "open" });
  if (open.length === 0 && mode === "finish") break;
  if (open.length < 2 && mode !== "finish") await kernel.run("boss", "Go");
  for (const { id } of open) {
    const { question } = await kernel.getRun(id);
    await kernel.resume(id, { answer: question && true, questionId: question?.id }).catch((error) => {
      if (!["run_busy", "not_waiting", "invalid_option"].includes(error.code)) throw error;
    });
  }
}
