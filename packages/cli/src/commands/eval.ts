import { type AgentTool, type Engine, type GenerateOptions, MemoryStore } from "@gerbil/core";
import { type EvalResult, type Report, resultOf, runSuite, type Suite } from "@gerbil/core/internal";
import { pullModel } from "@gerbil/node";
import { loadEngine, type ModelFlags } from "../engine/load-engine.ts";
import { readExampleFile } from "../engine/read-examples.ts";
import { comparedFlags, settingLabel } from "../eval/compared-settings.ts";
import { overlapWarning, unusedExamplesNote } from "../eval/example-notes.ts";
import { jobFailureList, jobsTable } from "../eval/print-jobs.ts";
import { decisionLines, failureList, figuresTable, percent } from "../eval/print-report.ts";
import { readSuite } from "../eval/read-suite.ts";
import { type OpenProject, openProject, type ProjectFlags } from "../project/open-project.ts";
import { settingsIn } from "../project/run-flags.ts";
import { brief } from "../terminal/brief.ts";
import { bar, progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";

type Settings = ReturnType<typeof settingsIn> & Pick<GenerateOptions, "toolChoice">;

interface EvalFlags extends Omit<ModelFlags, "model">, ProjectFlags, Settings {
  model?: string[];
  compare?: string[];
  maxWrongRate?: number;
  live?: boolean;
  json?: boolean;
  limit?: number;
  threshold?: number;
}

/** One model's figures with one of the compared settings or none. */
type Result = EvalResult & { setting?: string };

export async function evaluate(terminal: Terminal, files: string[], flags: EvalFlags): Promise<number> {
  const { limit, live } = flags;
  let project: OpenProject | undefined;
  const projectTools = async (): Promise<AgentTool[]> => {
    if (!project) {
      project = await openProject(flags, () => ({ tools: [] }));
      for (const { message } of project.errors) terminal.warn(message);
    }
    const { tools, offered } = project;
    return tools.filter(({ name }) => offered.includes(name));
  };
  try {
    const suite = await readSuite(files, { projectTools, limit, live });
    if (live && suite.jobs.length === 0)
      terminal.warn("--live runs tools only in jobs, which have `say`, and these files hold none.");
    // Unless tools run, the MCP servers are needed only for their lists.
    if (!live) await project?.close();
    // The kernel gives tools their `env`. The project's saved state stays out of their reach.
    const attach = (engine: Engine): unknown => live && project?.kernel({ engine, store: new MemoryStore() });
    return await measure(terminal, suite, flags, attach);
  } finally {
    await project?.close();
  }
}

async function measure(
  terminal: Terminal,
  suite: Suite,
  flags: EvalFlags,
  attach: (engine: Engine) => unknown,
): Promise<number> {
  const { model: models = [undefined], dir, json, threshold = 0, baseUrl } = flags;
  const variants = [
    {},
    ...(flags.compare ?? []).map((setting) => ({
      setting: settingLabel(setting),
      ...comparedFlags(setting),
    })),
  ];
  remarkOnExamples(terminal, suite, [flags, ...variants], dir);

  // A model that cannot be had should not end the command after the others have run.
  for (const model of baseUrl === undefined ? models.slice(1) : [])
    await pullModel(model, { onProgress: progressReporter(terminal) });
  const results: Result[] = [];
  for (const model of models) {
    for (const variant of variants) {
      const given: ModelFlags & Settings & { setting?: string } = { ...flags, model, ...variant };
      const engine = await loadEngine(terminal, given);
      attach(engine);
      const named = { model: engine.info.model, setting: given.setting };
      const running = runSuite(
        engine,
        suite,
        { ...settingsIn(given), toolChoice: flags.toolChoice, admin: flags.admin },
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

function labelOf({ model, setting }: Result): string {
  return setting ? `${model} (${brief(setting, 40)})` : model;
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
