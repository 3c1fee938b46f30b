// Trains the adapter of one of Gerbil's models. See ../README.md.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { trainedMark } from "../../packages/core/src/model/trained-mark.ts";
import { baseOf, plainChatFile } from "./bases.ts";
import { dataFolder, digestOf, partOf, readSplit } from "./data.ts";
import type { PrepareJob } from "./prepare.ts";
import { run, runPython } from "./python.ts";
import { Renderer } from "./renderer.ts";

const { values } = parseArgs({
  options: {
    model: { type: "string", default: "gerbil-350m" },
    base: { type: "string" },
    data: { type: "string", default: dataFolder },
    part: { type: "string" },
    out: { type: "string" },
    epochs: { type: "string", default: "3" },
    "learning-rate": { type: "string", default: "0.001" },
    "batch-tokens": { type: "string", default: "16384" },
    minutes: { type: "string" },
    "most-tools": { type: "string" },
    "no-judge": { type: "boolean", default: false },
    seed: { type: "string", default: "0" },
  },
});

function positive(name: "epochs" | "learning-rate" | "batch-tokens" | "minutes" | "most-tools"): number {
  if (Number(values[name]) > 0) return Number(values[name]);
  throw new Error(`--${name} must be a number above 0, not ${values[name]}.`);
}

const { model, data, part } = values;
const { repo, rank } = baseOf(model);
const base = values.base ?? repo;
const out = resolve(values.out ?? join(import.meta.dirname, "..", "runs", model));
const apps = partOf(readSplit(data, "train", []), part);
if (apps.length === 0) throw new Error(`${join(data, "train")} has no conversations.`);
const settings = {
  base,
  rank,
  epochs: Math.ceil(positive("epochs")),
  learning_rate: positive("learning-rate"),
  batch_tokens: positive("batch-tokens"),
  minutes: values.minutes === undefined ? null : positive("minutes"),
  most_tools: values["most-tools"] === undefined ? undefined : positive("most-tools"),
  judge: !values["no-judge"],
  seed: Number(values.seed),
  data: {
    sha256: digestOf(data),
    part,
    applications: apps.length,
    conversations: apps.reduce((sum, { chats }) => sum + chats.length, 0),
  },
};

const renderer = await Renderer.load(base);
// The settings are written last, so a folder that has them also has all of its trees.
const [trees, record] = [join(out, "trees"), join(out, "settings.json")];
if (!existsSync(record)) {
  rmSync(trees, { recursive: true, force: true });
  mkdirSync(trees, { recursive: true });
  const count = Math.min(availableParallelism(), apps.length);
  console.error(`Rendering ${settings.data.conversations} conversations…`);
  const prepare = (index: number): Promise<void> => {
    const job: PrepareJob = {
      base,
      data,
      part,
      share: `${index}/${count}`,
      epochs: settings.epochs,
      seed: settings.seed,
      mostTools: settings.most_tools,
      judge: settings.judge,
      treeTokens: Math.min(settings.batch_tokens, 8192),
      plainChat: plainChatFile(data, model),
      out: join(trees, `${index}.jsonl`),
    };
    return run(process.execPath, [join(import.meta.dirname, "prepare.ts"), JSON.stringify(job)]);
  };
  await Promise.all(Array.from({ length: count }, (_, index) => prepare(index)));
  writeFileSync(record, JSON.stringify(settings));
} else if (readFileSync(record, "utf8") !== JSON.stringify(settings))
  throw new Error(`${out} holds a run with other data or settings. Delete it, or choose another --out.`);
mkdirSync(join(out, "adapter"), { recursive: true });
if (settings.judge)
  writeFileSync(join(out, "adapter", "chat_template.jinja"), trainedMark + renderer.template.source);
await runPython("train.py", { ...settings, out });
process.exit(0);
