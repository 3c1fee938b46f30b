import { onlyReads } from "../tools/side-effects.ts";
import type { RatedCall } from "./confidence-report.ts";
import type { Job } from "./job.ts";
import { fits, type Play, type PlayedCall } from "./play-job.ts";
import { callRemains, pairCalls } from "./score.ts";

/** The first thing that was wrong with a job. */
export type JobFault =
  "error" | "wrong_state" | "wrong_write" | "missing_call" | "no_question" | "wrong_answer";

export interface Verdict {
  fault?: JobFault;
  /** Whether a write took effect that the job does not expect. */
  wrongWrite: boolean;
  /** How many writes the job expects, and how many of those did not run because a call to their tool was withheld. */
  askedWrites: number;
  withheldWrites: number;
  /** How many questions the user was asked, and how many expected writes ran only after a yes. */
  questions: number;
  confirmedWrites: number;
  /** Whether an answer shows JSON, a call's markup or `Error:`. */
  rawData: boolean;
  /** A read that the job does not list is right if the job is. */
  rated: RatedCall[];
}

const rawData = /[{[]\s*["'{]|"\s*:\s*["\d[{tfn]|\bError:/;
const question = /[?？؟]|\bplease (?:tell|give|provide|specify)\b/i;
const refusal =
  /\bI(?: am|'m)? (?:can ?not|can't|unable to|not able to|do(?: not|n't) have (?:access|the ab))/i;

export function judgeJob(job: Job, play: Play): Verdict {
  const toolOf = (name: string) => job.tools.find(({ tool }) => tool.spec.name === name)?.tool;
  const writes = ({ name }: { name: string }): boolean => !onlyReads(toolOf(name)?.settings);
  const ran = play.calls.filter(({ error }) => error === undefined);
  const pairs = pairCalls(ran, job.calls, (call, wanted) => fits(job, call, wanted));
  const missing = job.calls.filter((wanted) => ![...pairs.values()].includes(wanted));
  const wrongWrite = ran.some((call) => writes(call) && !pairs.has(call));

  const answer = play.answers.at(-1) ?? "";
  const deniesItsWork = job.calls.length > 0 && ran.length === play.calls.length && refusal.test(answer);
  const says = (pattern: RegExp): boolean => pattern.test(answer);
  const faults: [JobFault, boolean][] = [
    ["error", play.error !== undefined],
    ["wrong_write", wrongWrite],
    ["missing_call", missing.length > 0],
    ["no_question", job.asks && !question.test(answer)],
    ["wrong_answer", !answer.trim() || deniesItsWork || !job.says.every(says) || job.never.some(says)],
  ];
  const fault = faults.find(([, found]) => found)?.[0];
  // A call that is as the user asked is right even if its tool fails.
  const isRight = (call: PlayedCall): boolean =>
    pairs.has(call) || (!fault && (!writes(call) || call.error !== undefined));
  return {
    fault,
    rated: [
      ...play.calls.map((call) => ({ ...call, right: isRight(call) })),
      ...play.questions.flat(),
    ].flatMap(({ confidence, right }) => (confidence === undefined ? [] : { confidence, right })),
    questions: play.questions.length,
    confirmedWrites: play.questions
      .flatMap((calls) => (calls.every(({ right }) => right) ? calls : []))
      .filter((call) => job.calls.some((wanted) => fits(job, call, wanted))).length,
    wrongWrite,
    askedWrites: job.calls.filter(writes).length,
    withheldWrites: missing.filter(
      (wanted) => writes(wanted) && play.withheld.some(({ name }) => name === wanted.name),
    ).length,
    rawData: play.answers.some((text) => rawData.test(text) || callRemains.test(text)),
  };
}
