import type { GenerateOptions } from "@gerbil/core";
import { loadProject, type ProjectTool, pullModel } from "@gerbil/node";
import { loadEngine, type ModelFlags } from "../engine/load-engine.ts";
import type { Case } from "../eval/case.ts";
import { failureList, figuresTable, percent } from "../eval/print-report.ts";
import { readCases } from "../eval/read-cases.ts";
import { type Outcome, type Report, reportOn, runCase } from "../eval/report.ts";
import { bar, progressReporter } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";

interface EvalFlags
  extends Omit<ModelFlags, "model">,
    Pick<GenerateOptions, "system" | "maxTokens" | "temperature" | "thinking" | "toolChoice" | "toolSearch"> {
  model?: string[];
  dir?: string;
  json?: boolean;
  limit?: number;
  threshold?: number;
}

export async function evaluate(terminal: Terminal, files: string[], flags: EvalFlags): Promise<number> {
  const {
    model: models = [undefined],
    dir,
    json,
    limit,
    threshold = 0,
    device,
    contextSize,
    format,
    baseUrl,
    ...options
  } = flags;
  let project: Promise<ProjectTool[]> | undefined;
  const projectTools = (): Promise<ProjectTool[]> =>
    (project ??= loadProject(dir).then(({ tools, errors }) => {
      for (const { message } of errors) terminal.warn(message);
      return tools;
    }));
  let cases: Case[] = [];
  for (const file of files) cases = cases.concat(await readCases(file, projectTools, limit));

  // A model that cannot be had should not end the command after the others have run.
  for (const model of baseUrl === undefined ? models.slice(1) : [])
    await pullModel(model, { onProgress: progressReporter(terminal) });
  const reports: (Report & { model: string })[] = [];
  for (const model of models) {
    const engine = await loadEngine(terminal, { model, device, contextSize, format, baseUrl });
    try {
      const outcomes: Outcome[] = [];
      for (const each of cases) {
        showProgress(terminal, engine.info.model, outcomes, cases.length);
        outcomes.push(
          await runCase(each, ({ prompt, tools }) =>
            engine.generate(prompt, { ...options, tools: tools.map(({ spec }) => spec) }),
          ),
        );
      }
      reports.push({ model: engine.info.model, ...reportOn(outcomes) });
    } finally {
      await engine.dispose();
    }
  }

  if (json) terminal.json({ results: reports });
  else
    terminal.result(
      figuresTable(reports) + reports.map(({ model, failures }) => failureList(model, failures)).join(""),
    );
  const below = reports.filter(({ accuracy }) => accuracy < threshold);
  for (const { model, accuracy } of below)
    terminal.fail(`${model} got ${percent(accuracy)}, below the threshold of ${percent(threshold)}.`);
  return below.length > 0 ? 1 : 0;
}

/** Redraws a bar in a terminal, and elsewhere writes a line for each tenth. */
function showProgress(terminal: Terminal, model: string, done: readonly Outcome[], total: number): void {
  const line = `${bar(done.length / total)} ${done.length}/${total}, ${done.filter(({ fault }) => !fault).length} right, ${model}`;
  if (terminal.interactive) terminal.status(line);
  else if (done.length % Math.ceil(total / 10) === 0) terminal.trace(line);
}
