import type { Engine } from "../engine/engine.ts";
import { stateOf } from "../engine/engine-state.ts";
import { GerbilError, messageOf } from "../errors.ts";
import { sharedState } from "../store/shared-state.ts";
import type { Job } from "./job.ts";
import type { JobContext } from "./job-hooks.ts";
import { type JobOutcome, runJob } from "./job-report.ts";
import { judgeJob } from "./judge-job.ts";
import type { Play } from "./play-job.ts";

/** Plays a job on the real tools, between its setup and its check. */
export async function runLiveJob(
  engine: Engine,
  job: Job,
  playIt: (job: Job) => Promise<Play>,
): Promise<JobOutcome> {
  const { registry, store = registry.store } = stateOf(engine);
  const context: JobContext = { state: (namespace) => sharedState(store, namespace) };
  try {
    await job.live?.setup?.(context);
  } catch (cause) {
    // Real tools must not run on a state that nobody meant.
    throw new GerbilError("invalid_option", `The setup of ${job.id} failed: ${messageOf(cause)}`, { cause });
  }
  const outcome = await runJob(job, playIt);
  const { play, fault } = outcome;
  const failedCheck = await check(job, context, play);
  if (failedCheck !== undefined)
    return { ...outcome, play: { ...play, failedCheck }, fault: fault === "error" ? fault : "wrong_state" };
  if (!job.live?.anyCalls) return outcome;
  // The state is right, so the calls that led to it are.
  const calls = play.calls.flatMap(({ name, error }) => (error === undefined ? { name } : []));
  return { ...outcome, ...judgeJob({ ...job, calls }, play) };
}

/** Why the state is wrong, if it is. */
async function check({ live }: Job, context: JobContext, { answers }: Play): Promise<string | undefined> {
  try {
    const verdict = await live?.check?.({ ...context, answers: [...answers] });
    return verdict === undefined || verdict ? undefined : `check() returned ${JSON.stringify(verdict)}.`;
  } catch (error) {
    return messageOf(error);
  }
}
