// Runs one model file through Gerbil and its peers. See docs/accuracy.md.
import { parseArgs } from "node:util";
import { figuresTable } from "../../packages/cli/src/eval/print-report.ts";
import { type Outcome, reportOn, runCase } from "../../packages/core/src/eval/report.ts";
import { LlamaEngine, pullModel } from "../../packages/node/dist/index.js";
import { casesIn } from "../cases-in.ts";
import type { Contestant, Settings } from "./contestant.ts";
import { llamaServer } from "./llama-server.ts";
import { nodeLlamaCpp } from "./node-llama-cpp.ts";

async function gerbil({ path, threads, maxTokens }: Settings): Promise<Contestant> {
  const engine = await LlamaEngine.create({ model: path, device: "cpu", threads });
  return {
    takeTurn: ({ prompt, tools }) =>
      engine.generate(prompt, { maxTokens, tools: tools.map(({ spec }) => spec) }),
    close: () => engine.dispose(),
  };
}

const contestants: Record<string, (settings: Settings) => Promise<Contestant>> = {
  gerbil,
  "node-llama-cpp": nodeLlamaCpp,
  "llama-server-tools": (settings) => llamaServer(settings, false),
  "llama-server-forced": (settings) => llamaServer(settings, true),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string", default: "starter" },
    only: { type: "string", multiple: true, default: Object.keys(contestants) },
    limit: { type: "string", default: "Infinity" },
    threads: { type: "string", default: "2" },
  },
});
const cases = await casesIn(positionals, Number(values.limit));
const settings = {
  path: (await pullModel(values.model)).path,
  threads: Number(values.threads),
  maxTokens: 256,
};
for (const name of values.only) {
  const start = contestants[name];
  if (!start) throw new Error(`There is no ${name}. Use ${Object.keys(contestants).join(", ")}.`);
  const contestant = await start(settings);
  const outcomes: Outcome[] = [];
  for (const each of cases) outcomes.push(await runCase(each, contestant.takeTurn));
  await contestant.close();
  console.log(figuresTable([{ model: name, ...reportOn(outcomes) }]));
}
