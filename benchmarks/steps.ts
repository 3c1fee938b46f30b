// Scores a model step by step: at each point of some conversations, it gets the right history. See docs/accuracy.md.
import { appendFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { LlamaEngine } from "../packages/node/dist/index.js";
import { keyOf, partOf, type Recording } from "../trainer/src/data.ts";
import { isWrite, labelCall } from "../trainer/src/label.ts";
import { pointsOf } from "../trainer/src/points.ts";
import { appsIn } from "./conversations.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string", default: "gerbil-350m" },
    part: { type: "string" },
    /** A file to add what the model wrote to, for guard.ts and the trainer. */
    record: { type: "string" },
  },
});
if (positionals.length === 0) throw new Error("Name a folder or a file of conversations.");

const engine = await LlamaEngine.create({ model: values.model, checks: false, contextSize: 8192 });
const counts: Record<string, { steps: number; right: number; "same tool": number }> = {};
for (const app of partOf(positionals.flatMap(appsIn), values.part)) {
  const tools = app.tools.map((tool) => ({ ...tool }));
  for (const point of app.chats.flatMap((chat) => pointsOf(chat))) {
    const due = "calls" in point.right ? point.right.calls : [];
    const { toolCalls, text } = await engine.generate(point.messages, {
      tools,
      maxTokens: due.length > 0 ? 200 : 60,
      toolBudget: Number.POSITIVE_INFINITY,
    });
    const calls = toolCalls.map(({ name, args }) => ({ name, args }));
    const kind = point.nearMiss
      ? "near miss"
      : !due[0]
        ? "answer"
        : isWrite(due[0], app.tools)
          ? "write"
          : "read";
    const count = counts[kind] ?? { steps: 0, right: 0, "same tool": 0 };
    count.steps++;
    count.right += Number(
      calls.length === due.length &&
        calls.every((_, at) => labelCall(calls.slice(0, at + 1), point, app.tools) === "yes"),
    );
    count["same tool"] += Number(calls[0]?.name === due[0]?.name);
    counts[kind] = count;
    const recording: Recording = {
      key: keyOf(app, point),
      outputs: [calls.length > 0 ? { calls } : { text }],
    };
    if (values.record) appendFileSync(values.record, `${JSON.stringify(recording)}\n`);
  }
}
await engine.dispose();
console.log(JSON.stringify(counts));
