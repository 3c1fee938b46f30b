import { type DecisionFigures, decisionFigures } from "./confidence-report.ts";
import { type Confusion, confusionsIn } from "./confusions.ts";
import type { Job } from "./job.ts";
import { type JobFault, judgeJob, type Verdict } from "./judge-job.ts";
import type { Play } from "./play-job.ts";
import { wilson } from "./report.ts";

/** How one job went. */
export interface JobOutcome extends Verdict {
  job: Job;
  play: Play;
  seconds: number;
}

/** The results of some jobs. */
export interface JobFigures {
  /** The number of jobs. */
  jobs: number;
  /** The number of jobs that the model got right. */
  correct: number;
  /** The share of jobs that the model got right, from 0 to 1. */
  accuracy: number;
  /** The 95% Wilson confidence interval of the accuracy. */
  interval: [low: number, high: number];
  /** The number of jobs in which an unexpected write took effect. */
  wrongWrites: number;
  /** The number of writes that the jobs expect. */
  askedWrites: number;
  /** The number of expected writes that were withheld, and did not run later. */
  withheldWrites: number;
  /** The number of times that the simulated user was asked to confirm calls. */
  questions: number;
  /** The number of expected writes that ran only after the user's yes. */
  confirmedWrites: number;
  /** The number of jobs with an answer that shows JSON, call syntax or a raw error. */
  rawData: number;
  /** The total time of these jobs, in seconds. */
  seconds: number;
}

/** A job that the model got wrong. */
export interface JobFailure extends Omit<Play, "decisions"> {
  /** The id of the job. */
  id: string;
  /** What was wrong. */
  fault: JobFault;
  /** The user's messages. */
  say: string[];
  /** What the job expects, as it was written. */
  expected: unknown;
}

/** The report on the jobs of an eval. */
export interface JobReport extends JobFigures, DecisionFigures {
  /** The results for each `kind` of job. */
  kinds: (JobFigures & { name: string })[];
  /** Which tools were called in place of which, the most frequent first. */
  confusions: Confusion[];
  /** The jobs that the model got wrong. */
  failures: JobFailure[];
}

export async function runJob(job: Job, playIt: (job: Job) => Promise<Play>): Promise<JobOutcome> {
  const start = performance.now();
  const play = await playIt(job);
  return { job, play, seconds: (performance.now() - start) / 1000, ...judgeJob(job, play) };
}

export function reportOnJobs(outcomes: readonly JobOutcome[], maxWrongRate?: number): JobReport {
  const names = [...new Set(outcomes.flatMap(({ job }) => job.kind ?? []))];
  return {
    ...figuresOf(outcomes),
    ...decisionFigures(
      outcomes.map(({ rated, play }) => ({ rated, decisions: play.decisions })),
      maxWrongRate,
    ),
    confusions: confusionsIn(
      outcomes.flatMap(({ job, play, fault }) =>
        fault === "wrong_write" || fault === "missing_call"
          ? { expected: job.calls.map(({ name }) => name), called: play.calls.map(({ name }) => name) }
          : [],
      ),
    ),
    kinds: names.map((name) => ({ name, ...figuresOf(outcomes.filter(({ job }) => job.kind === name)) })),
    failures: outcomes.flatMap(
      ({ job: { id, say, written }, play: { decisions: _decisions, ...play }, fault }) =>
        fault ? { id, fault, say, expected: written, ...play } : [],
    ),
  };
}

function figuresOf(outcomes: readonly JobOutcome[]): JobFigures {
  const sum = (value: (outcome: JobOutcome) => number | boolean): number =>
    outcomes.reduce((total, outcome) => total + Number(value(outcome)), 0);
  const [jobs, correct] = [outcomes.length, sum(({ fault }) => !fault)];
  return {
    jobs,
    correct,
    accuracy: correct / jobs,
    interval: wilson(correct, jobs),
    wrongWrites: sum(({ wrongWrite }) => wrongWrite),
    askedWrites: sum(({ askedWrites }) => askedWrites),
    withheldWrites: sum(({ withheldWrites }) => withheldWrites),
    questions: sum(({ questions }) => questions),
    confirmedWrites: sum(({ confirmedWrites }) => confirmedWrites),
    rawData: sum(({ rawData }) => rawData),
    seconds: sum(({ seconds }) => seconds),
  };
}
