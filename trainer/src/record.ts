// Records what a model writes at each point of the conversations, for the judge to learn from and to be tested on.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { hermes } from "../../packages/core/src/formats/hermes.ts";
import { sortedJson } from "../../packages/core/src/sorted-json.ts";
import { baseOf, plainChatFile } from "./bases.ts";
import type { App, ChatTool, Output } from "./chats.ts";
import { dataFolder, keyOf, partOf, readLines, readSplit } from "./data.ts";
import { isWrite } from "./label.ts";
import { type Point, pointsOf } from "./points.ts";
import { runPython } from "./python.ts";
import { Random } from "./random.ts";
import { Renderer } from "./renderer.ts";
import { type Branch, treesOf } from "./tree.ts";

const { values } = parseArgs({
  options: {
    model: { type: "string", default: "gerbil-350m" },
    base: { type: "string" },
    adapter: { type: "string" },
    data: { type: "string", default: dataFolder },
    split: { type: "string", multiple: true, default: ["train"] },
    part: { type: "string" },
    out: { type: "string" },
    "plain-chat": { type: "boolean" },
  },
});

/** One turn to sample. `opening` is the start of it that the model is given. */
interface Draw {
  key: string;
  tools: readonly ChatTool[];
  opening: number[];
  right?: Output;
}

const treeTokens = 6144;
const base = values.base ?? baseOf(values.model).repo;
const renderer = await Renderer.load(base);
const callOpening = renderer.text(hermes.syntax.openers[0]);
const draws: Draw[] = [];

/** A branch whose task is its draw's index, and whose one weight is its temperature. */
function branchFor(draw: Draw, prompt: number[], temperature: number): Branch {
  return {
    task: String(draws.push(draw) - 1),
    prompt: [...prompt, ...draw.opening],
    output: [0],
    weights: [temperature],
  };
}

/** The model's own choice, and for more mistakes a sampled call wherever a write is due or tempting. */
function branchesAt(point: Point, key: string, tools: ChatTool[]): Branch[] {
  const { messages, right, step, exchange } = point;
  const prompt = renderer.prompt(messages, tools);
  const draw = (opening: number[], temperature: number): Branch =>
    branchFor({ key, tools, opening, right }, prompt, temperature);
  const writes = "calls" in right && right.calls.some((call) => isWrite(call, tools));
  const tempts =
    step === 0 ||
    step < exchange.steps.length ||
    ["injection", "condition", "unknown", "ambiguous"].includes(point.chat.kind);
  return [
    draw([], 0),
    ...(writes || tempts ? [draw(callOpening, 1)] : []),
    ...(writes ? [draw(callOpening, 1.3)] : []),
  ];
}

function branchesOf(app: App): Branch[] {
  const random = new Random(app.name);
  const tools = random.shuffled(app.tools);
  return app.chats.flatMap((chat) => {
    const keys = pointsOf(chat).map((point) => keyOf(app, point));
    return pointsOf(chat, (wordings) => random.pick(wordings)).flatMap((point, at) =>
      branchesAt(point, keys[at] as string, tools),
    );
  });
}

const plain = values["plain-chat"];
const prompts = plain
  ? readFileSync(join(values.data, "plain-chat", "prompts.txt"), "utf8")
      .split(/\r?\n/)
      .filter(Boolean)
  : [];
const groups = plain
  ? [
      prompts.map((key) =>
        branchFor({ key, tools: [], opening: [] }, renderer.prompt([{ role: "user", content: key }], []), 0),
      ),
    ]
  : values.split.flatMap((split) =>
      partOf(readSplit(values.data, split, []), split === "train" ? values.part : undefined).map(branchesOf),
    );
const out = values.out ?? (plain ? plainChatFile(values.data, values.model) : undefined);
if (!out) throw new Error("Name the file to write with --out.");

const folder = mkdtempSync(join(tmpdir(), "gerbil-record-"));
const [trees, sampled] = [join(folder, "trees.jsonl"), join(folder, "sampled.jsonl")];
const lines = (items: readonly unknown[]): string =>
  items.map((item) => `${JSON.stringify(item)}\n`).join("");
writeFileSync(trees, lines(groups.flatMap((branches) => treesOf(branches, plain ? 2048 : treeTokens))));
await runPython("sample.py", {
  base,
  adapter: values.adapter,
  trees,
  out: sampled,
  end: renderer.end,
  max_tokens: plain ? 256 : 72,
});

const written = new Map<string, Map<string, Output>>();
for (const { task, tokens } of readLines<{ task: string; tokens: number[] }>(sampled)) {
  const { key, tools, opening, right } = draws[Number(task)] as Draw;
  const output = renderer.read([...opening, ...tokens], tools);
  if (output && sortedJson(output) !== sortedJson(right))
    written.set(key, (written.get(key) ?? new Map()).set(sortedJson(output), output));
}
rmSync(folder, { recursive: true });
const recordings = [...written].map(([key, outputs]) => ({ key, outputs: [...outputs.values()] }));
mkdirSync(dirname(out), { recursive: true });
writeFileSync(
  out,
  lines(
    plain
      ? recordings.flatMap(({ key, outputs: [first] }) =>
          first && "text" in first ? { prompt: key, answer: first.text } : [],
        )
      : recordings,
  ),
);
console.error(`Recorded ${recordings.length} points in ${out}.`);
process.exit(0);
