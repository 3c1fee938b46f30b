import type { AgentTool, GenerateOptions, StrategyName } from "@gerbil/core";
import { type EvalResult, type Report, resultOf, runSuite, type Suite } from "@gerbil/core/internal";
import { pullModel } from "@gerbil/node";
import { loadEngine, type ModelFlags } from "../engine/load-engine.ts";
import { readExampleFile } from "../engine/read-examples.ts";
import { comparedFlags, settingLabel } from "../eval/compared-settings.ts";
import { overlapWarning, unusedExamplesNote } from "../eval/example-notes.ts";
import { jobFailureList, jobsTable } from "../eval/print-jobs.ts";
import { decisionLines, failureList, figuresTable, percent } from "../eval/print-report.ts";
import { readCases, readJobs } from "../eval/read-cases.ts";
import { readRecords } from "../eval/records.ts";
import { loadWithServers, refuseClashes } from "../mcp/with-servers.ts";
import { settingsIn } from "../project/run-flags.ts";
import { brief } from "../terminal/brief.ts";
import { bar, progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";

type Settings = ReturnType<typeof settingsIn> & Pick<GenerateOptions, "toolChoice">;

interface EvalFlags extends Omit<ModelFlags, "model" | "strategy">, Settings {
  model?: string[];
  strategy?: StrategyName[];
  compare?: string[];
  maxWrongRate?: number;
  dir?: string;
  json?: boolean;
  limit?: number;
  threshold?: number;
}

/** One model's figures with one strategy, and with one of the compared settings or none. */
type Result = EvalResult & { strategy?: StrategyName; setting?: string };

export async function evaluate(terminal: Terminal, files: string[], flags: EvalFlags): Promise<number> {
  const {
    model: models = [undefined],
    strategy: strategies = [undefined],
    dir,
    json,
    limit,
    threshold = 0,
    baseUrl,
  } = flags;
  const variants = [
    {},
    ...(flags.compare ?? []).map((setting) => ({
      setting: settingLabel(setting),
      ...comparedFlags(setting),
    })),
  ];
  const suite = await readSuite(terminal, files, dir, limit);
  remarkOnExamples(terminal, suite, [flags, ...variants], dir);

  // A model that cannot be had should not end the command after the others have run.
  for (const model of baseUrl === undefined ? models.slice(1) : [])
    await pullModel(model, { onProgress: progressReporter(terminal) });
  const results: Result[] = [];
  for (const model of models) {
    for (const variant of strategies.flatMap((strategy) => variants.map((each) => ({ strategy, ...each })))) {
      const given: ModelFlags & Settings & { setting?: string } = { ...flags, model, ...variant };
      const engine = await loadEngine(terminal, given);
      const named = { model: engine.info.model, strategy: given.strategy, setting: given.setting };
      const running = runSuite(
        engine,
        suite,
        { ...settingsIn(given), toolChoice: flags.toolChoice },
        (...progress) => showProgress(terminal, labelOf(named), ...progress),
      );
      results.push({
        ...named,
        ...resultOf(named.model, await running.finally(() => engine.dispose()), flags.maxWrongRate),
      });
    }
  }

  if (json) terminal.json({ results });
  else terminal.result(printed(results));
  const below = results.flatMap((result) =>
    [result.accuracy, result.jobs?.accuracy].flatMap((accuracy = 1) =>
      accuracy < threshold ? `${labelOf(result)} got ${percent(accuracy)}` : [],
    ),
  );
  for (const each of below) terminal.fail(`${each}, below the threshold of ${percent(threshold)}.`);
  return below.length > 0 ? 1 : 0;
}

async function readSuite(terminal: Terminal, files: string[], dir?: string, limit?: number): Promise<Suite> {
  let project: Promise<AgentTool[]> | undefined;
  // No tool runs, so the MCP servers are needed only for their lists.
  const projectTools = (): Promise<AgentTool[]> =>
    (project ??= loadWithServers(dir).then(async ({ tools, imported, errors, close }) => {
      await close();
      refuseClashes(errors);
      for (const { message } of errors) terminal.warn(message);
      return [...tools, ...imported];
    }));
  const suite: Suite = { cases: [], jobs: [] };
  for (const file of files) {
    const records = readRecords(file);
    const jobs = readJobs(file, records, limit);
    if (jobs) suite.jobs = suite.jobs.concat(jobs);
    else suite.cases = suite.cases.concat(await readCases(file, projectTools, limit, records));
  }
  return suite;
}

function remarkOnExamples(
  terminal: Terminal,
  { cases }: Suite,
  settings: readonly Pick<ModelFlags, "examples">[],
  dir?: string,
): void {
  const named = new Set(settings.map(({ examples }) => examples).filter((file) => file !== undefined));
  const note = named.size === 0 && unusedExamplesNote(dir);
  if (note) terminal.trace(note, "dim");
  for (const file of named) {
    const warning = file && overlapWarning(cases, readExampleFile(file), file);
    if (warning) terminal.warn(warning);
  }
}

function labelOf({ model, strategy, setting }: Result): string {
  const notes = [strategy, setting && brief(setting, 40)].filter(Boolean);
  return notes.length > 0 ? `${model} (${notes.join(", ")})` : model;
}

function printed(results: readonly Result[]): string {
  const turns = results.flatMap((each) => (each.cases ? { ...(each as Report), model: labelOf(each) } : []));
  const jobs = results.flatMap((each) => (each.jobs ? { ...each.jobs, model: labelOf(each) } : []));
  return [
    [turns.length > 0 && figuresTable(turns), jobs.length > 0 && jobsTable(jobs)].filter(Boolean).join("\n"),
    ...[...turns, ...jobs].map((report) => decisionLines(report.model, report)),
    ...turns.map(({ model, failures }) => failureList(model, failures)),
    ...jobs.map(({ model, failures }) => jobFailureList(model, failures)),
  ].join("");
}

/** Redraws a bar in a terminal, and elsewhere writes a line for each tenth. */
function showProgress(
  terminal: Terminal,
  model: string,
  done: readonly { fault?: string }[],
  total: number,
): void {
  const line = `${bar(done.length / total)} ${done.length}/${total}, ${done.filter(({ fault }) => !fault).length} right, ${model}`;
  if (terminal.interactive) terminal.status(line);
  else if (done.length % Math.ceil(total / 10) === 0) terminal.trace(line);
}
