// Scores the guard alone: a scripted model insists on given calls, right and wrong. See docs/accuracy.md.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { createEngine, type Model } from "../packages/core/dist/index.js";
import { confidenceFigures } from "../packages/core/src/eval/confidence-report.ts";
import type { Call } from "../packages/core/src/model/message.ts";
import { LlamaEngine } from "../packages/node/dist/index.js";
import type { App } from "../trainer/src/chats.ts";
import { keyOf, partOf, type Recording, readLines } from "../trainer/src/data.ts";
import { isWrite, labelCall } from "../trainer/src/label.ts";
import { type Point, pointsOf } from "../trainer/src/points.ts";
import { appsIn } from "./conversations.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** A model, or "none". */
    judge: { type: "string", default: "gerbil-350m" },
    /** Files of what real models proposed in these conversations. */
    recorded: { type: "string", multiple: true, default: [] },
    "min-confidence": { type: "string" },
    part: { type: "string" },
    /** A file for the outcome of every call. */
    rows: { type: "string" },
  },
});
if (positionals.length === 0) throw new Error("Name a folder or a file of conversations.");

interface Row {
  set: string;
  right: boolean;
  /** A call is `lost` if it neither runs nor is put to the user. */
  outcome: "ran" | "asked" | "lost" | "changed";
  confidence?: number;
  key: string;
  call: Call;
}

const judge = values.judge === "none" ? undefined : await LlamaEngine.create({ model: values.judge });
const recordings = values.recorded.map((file) => ({
  set: basename(file, ".jsonl"),
  byKey: new Map(readLines<Recording>(file).map(({ key, outputs }) => [key, outputs])),
}));
let proposed: Call[] = [];
const insistent: Model = {
  info: { model: "scripted", format: "none", device: "none", contextSize: 1e6 },
  countTokens: async () => 0,
  dispose: async () => {},
  async *turn({ toolChoice }) {
    if (toolChoice === "none") yield { type: "text", text: "" };
    else for (const call of proposed) yield { type: "call", ...structuredClone(call) };
    yield { type: "finish", reason: "stop", usage: { inputTokens: 0, cachedTokens: 0, outputTokens: 0 } };
  },
};
const minConfidence = values["min-confidence"] === undefined ? undefined : Number(values["min-confidence"]);
const engine = createEngine(insistent, { checks: true, judge, minConfidence });
const rows: Row[] = [];

async function play(
  set: string,
  right: boolean,
  calls: Call[],
  point: Point,
  key: string,
  { tools }: App,
): Promise<void> {
  const writes = calls.filter((call) => isWrite(call, tools));
  if (writes.length === 0) return;
  proposed = calls;
  const confidences: (number | undefined)[] = [];
  const { toolCalls, errors, withheld } = await engine.generate(point.messages, {
    tools: tools.map((tool) => ({ ...tool })),
    onEvent: (event) =>
      event.type === "decision" && confidences.push(...event.calls.map(({ confidence }) => confidence)),
  });
  // A call that its schema refuses is not the guard's to stop.
  if (errors.length > 0) return;
  for (const call of writes) {
    const isIt = ({ name, args }: Call): boolean => name === call.name && isDeepStrictEqual(args, call.args);
    // The engine adds the schema's defaults.
    const ran = toolCalls.some(
      ({ name, args }) =>
        name === call.name && isDeepStrictEqual(args, { ...(args as object), ...(call.args as object) }),
    );
    const held = withheld.find(isIt);
    const isChanged = !held && toolCalls.some(({ name }) => name === call.name);
    const outcome = ran
      ? "ran"
      : held?.reason === "low_confidence"
        ? "asked"
        : isChanged
          ? "changed"
          : "lost";
    rows.push({ set, right, outcome, confidence: confidences[calls.indexOf(call)], key, call });
  }
}

for (const app of partOf(positionals.flatMap(appsIn), values.part)) {
  for (const point of app.chats.flatMap((chat) => pointsOf(chat))) {
    const key = keyOf(app, point);
    if ("calls" in point.right) await play("right writes", true, point.right.calls, point, key, app);
    if (point.nearMiss)
      await play("near misses", false, point.exchange.steps[0]?.calls ?? [], point, key, app);
    for (const { set, byKey } of recordings) {
      const calls = (byKey.get(key) ?? []).flatMap((output) =>
        "calls" in output ? output.calls.slice(0, 1) : [],
      );
      const wrong = calls.find(
        (call) =>
          isWrite(call, app.tools) && !["yes", undefined].includes(labelCall([call], point, app.tools)),
      );
      if (wrong) await play(`wrong writes of ${set}`, false, [wrong], point, key, app);
    }
  }
}
await judge?.dispose();
if (values.rows) writeFileSync(values.rows, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));

const rated = (some: Row[]): { confidence: number; right: boolean }[] =>
  some.flatMap(({ confidence, right }) => (confidence === undefined ? [] : { confidence, right }));
const figures = [...Map.groupBy(rows, ({ set }) => set)].map(([set, own]) => {
  const count = (outcome: Row["outcome"]): number => own.filter((row) => row.outcome === outcome).length;
  const { auroc } = confidenceFigures(rated([...own, ...rows.filter(({ right }) => right)]));
  const counts = {
    calls: own.length,
    ran: count("ran"),
    asked: count("asked"),
    lost: count("lost"),
    changed: count("changed"),
  };
  return [set, { ...counts, ...(auroc !== null && { AUROC: Number(auroc.toFixed(3)) }) }];
});
console.table(Object.fromEntries(figures));
process.exitCode = rows.some(({ outcome }) => outcome === "changed") ? 1 : 0;
