// Writes one share of the training trees. train.ts starts one such process for each core.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "./chats.ts";
import { partOf, readLines, readSplit } from "./data.ts";
import { fillDates } from "./dates.ts";
import { branchOf, groupsOf } from "./epoch.ts";
import { Random } from "./random.ts";
import { Renderer } from "./renderer.ts";
import { type Branch, treesOf } from "./tree.ts";

export interface PrepareJob {
  base: string;
  data: string;
  /** The part of the training applications to use, and of those the part that this process renders. */
  part?: string;
  share: string;
  epochs: number;
  seed: number;
  treeTokens: number;
  mostTools?: number;
  judge: boolean;
  /** The base model's own answers to plain prompts. */
  plainChat: string;
  out: string;
}

const daysPerDrill = 8;

const job: PrepareJob = JSON.parse(process.argv[2] as string);
const renderer = await Renderer.load(job.base);
const apps = partOf(readSplit(job.data, "train"), job.part);
const drills = readSplit(job.data, "dates", []);
const corpus = {
  apps,
  mostTools: job.mostTools,
  judge: job.judge,
  replies: JSON.parse(readFileSync(join(job.data, "replies.json"), "utf8")),
};
const plain = existsSync(job.plainChat) ? readLines<{ prompt: string; answer: string }>(job.plainChat) : [];

function write(split: string, epoch: number, branches: Branch[]): void {
  for (const tree of treesOf(branches, job.treeTokens))
    appendFileSync(job.out, `${JSON.stringify({ split, epoch, ...tree })}\n`);
}

function writeApp(split: string, epoch: number, app: App, random: Random): void {
  for (const branches of groupsOf(app, corpus, renderer, random)) write(split, epoch, branches);
}

writeFileSync(job.out, "");
for (const app of partOf(readSplit(job.data, "validation"), job.share))
  writeApp("validation", 0, app, new Random(app.name));
for (let epoch = 0; epoch < job.epochs; epoch++) {
  const randomFor = (name: string): Random => new Random(`${job.seed} ${epoch} ${name}`);
  for (const app of partOf(apps, job.share)) writeApp("train", epoch, app, randomFor(app.name));
  for (const app of partOf(drills, job.share)) {
    const random = randomFor(app.name);
    for (let day = 0; day < daysPerDrill; day++) writeApp("train", epoch, fillDates(app, random), random);
  }
  for (const { prompt, answer } of partOf(plain, job.share)) {
    const target = {
      task: "plain chat",
      messages: [{ role: "user" as const, content: prompt }],
      output: { text: answer },
    };
    write("train", epoch, [branchOf(target, [], renderer)]);
  }
}
process.exit(0);
