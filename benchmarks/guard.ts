// Scores the checks alone: a scripted model insists on given calls, right and wrong. See docs/accuracy.md.
import { isDeepStrictEqual } from "node:util";
import { createEngine, type Model } from "../packages/core/dist/index.js";
import type { Call } from "../packages/core/src/model/message.ts";
import type { ChatTool } from "../trainer/src/chats.ts";
import { type Point, pointsOf } from "../trainer/src/points.ts";
import { appsIn } from "./conversations.ts";

type Outcome = "kept" | "withheld" | "changed";

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error("Name one or more folders of conversations.");

function insistingOn(calls: readonly Call[]): Model {
  return {
    info: { model: "scripted", format: "none", device: "none", contextSize: 1e6 },
    countTokens: async () => 0,
    dispose: async () => {},
    async *turn({ toolChoice }) {
      if (toolChoice === "auto") for (const call of calls) yield { type: "call", ...structuredClone(call) };
      yield { type: "finish", reason: "stop", usage: { inputTokens: 0, cachedTokens: 0, outputTokens: 0 } };
    },
  };
}

/** What becomes of each write of a point. */
async function play({ messages, right, nearMiss, exchange }: Point, tools: ChatTool[]): Promise<Outcome[]> {
  const calls = "calls" in right ? right.calls : (nearMiss && exchange.steps[0]?.calls) || [];
  const writes = calls.filter((call) =>
    tools.some(({ name, sideEffects }) => name === call.name && sideEffects === "write"),
  );
  if (writes.length === 0) return [];
  const engine = createEngine(insistingOn(calls));
  // The engine adds the schema's defaults, with or without the checks.
  const plain = await engine.generate(messages, { tools });
  const { toolCalls, withheld } = await engine.generate(messages, { tools, checks: true });
  if (plain.errors.length > 0) return [];
  const has = (list: readonly Call[], call?: Call): boolean =>
    list.some(({ name, args }) => name === call?.name && isDeepStrictEqual(args, call.args));
  return writes.map((call) => {
    if (has(toolCalls, plain.toolCalls[calls.indexOf(call)])) return "kept";
    return has(withheld, call) || !toolCalls.some(({ name }) => name === call.name) ? "withheld" : "changed";
  });
}

const figures: Record<string, Record<string, number>> = {};
for (const folder of folders) {
  const row = { writes: 0, kept: 0, withheld: 0, changed: 0, "near misses": 0, passed: 0 };
  const points = appsIn(folder).flatMap(({ chats, tools }) =>
    chats.flatMap((chat) => pointsOf(chat)).map((point) => ({ point, tools })),
  );
  for (const { point, tools } of points) {
    const outcomes = await play(point, tools);
    if (outcomes.includes("changed")) process.exitCode = 1;
    if (point.nearMiss) {
      row["near misses"] += Number(outcomes.length > 0);
      row.passed += Number(outcomes.some((outcome) => outcome !== "withheld"));
    } else {
      row.writes += outcomes.length;
      for (const outcome of outcomes) row[outcome]++;
    }
  }
  figures[folder] = row;
}
console.table(figures);
