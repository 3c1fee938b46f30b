import type { Engine } from "../engine/engine.ts";
import type { GenerationOptions } from "../engine/options.ts";
import type { RunOptions } from "../engine/run-options.ts";
import type { DecisionEvent } from "../model/decision.ts";
import type { Example } from "../model/example.ts";
import type { Case } from "./case.ts";
import type { Job } from "./job.ts";
import { type JobOutcome, type JobReport, reportOnJobs, runJob } from "./job-report.ts";
import { type Play, playJob } from "./play-job.ts";
import { type Outcome, type Report, reportOn, runCase } from "./report.ts";
import { runLiveJob } from "./run-live-job.ts";
import { rightCalls } from "./score.ts";

export interface Suite {
  cases: Case[];
  jobs: Job[];
}

export interface SuiteOutcomes {
  cases: Outcome[];
  jobs: JobOutcome[];
}

/** The results of one model. The fields for single turns are present only if there were such cases. */
export interface EvalResult extends Partial<Report> {
  /** The name of the model. */
  model: string;
  /** The results of the jobs, if there were any. */
  jobs?: JobReport;
}

/** Runs the cases and then the jobs, one at a time. `onProgress` is called before each. */
export async function runSuite(
  engine: Engine,
  { cases, jobs }: Suite,
  options: GenerationOptions & Pick<RunOptions, "admin" | "maxSteps">,
  onProgress?: (done: readonly { fault?: string }[], total: number) => void,
): Promise<SuiteOutcomes> {
  const runAll = async <Item, Done extends { fault?: string }>(
    items: readonly Item[],
    run: (item: Item) => Promise<Done>,
  ): Promise<Done[]> => {
    const outcomes: Done[] = [];
    for (const item of items) {
      onProgress?.(outcomes, items.length);
      outcomes.push(await run(item));
      options.signal?.throwIfAborted();
    }
    return outcomes;
  };
  const play = (job: Job): Promise<Play> => playJob(engine, job, taught(job.examples));
  const taught = (own: readonly Example[] = []): GenerationOptions =>
    own.length > 0 ? { ...options, examples: [...own, ...(options.examples ?? [])] } : options;
  const takeTurn = async (each: Case): Promise<Outcome["turn"]> => {
    const { prompt, tools, examples, now } = each;
    const decisions: DecisionEvent[] = [];
    const turn = await engine.generate(prompt, {
      ...taught(examples),
      ...(now && { now }),
      tools: tools.map((tool) => ({ ...tool.settings, ...tool.spec })),
      onEvent: (event) => event.type === "decision" && decisions.push(event),
    });
    // The user says yes to the right calls.
    const asked = turn.withheld.flatMap(({ name, args, confidence, reason }) =>
      reason === "low_confidence" ? { id: name, name, args, confidence } : [],
    );
    const isConfirmed = asked.length > 0 && rightCalls(each, asked).length === asked.length;
    return { ...turn, ...(isConfirmed && { toolCalls: asked }), decisions };
  };
  return {
    cases: await runAll(cases, (each) => runCase(each, takeTurn)),
    jobs: await runAll(jobs, (each) => (each.live ? runLiveJob(engine, each, play) : runJob(each, play))),
  };
}

export function resultOf(model: string, { cases, jobs }: SuiteOutcomes, maxWrongRate?: number): EvalResult {
  return {
    model,
    ...(jobs.length > 0 && { jobs: reportOnJobs(jobs, maxWrongRate) }),
    ...(cases.length > 0 && reportOn(cases, maxWrongRate)),
  };
}
