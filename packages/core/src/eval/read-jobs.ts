import { isRecord } from "../schema/json-schema.ts";
import type { Tool } from "../tools/normalise.ts";
import { normaliseTools } from "../tools/normalise.ts";
import { at } from "./at.ts";
import { expectedCall } from "./expected-calls.ts";
import type { CannedResult, Job, JobTool } from "./job.ts";
import { examplesOf, lowerKeys } from "./read-case.ts";

const jobKeys = ["id", "kind", "say", "calls", "says", "never", "asks", "setup", "check"];

/** Reads an app's tools, and gives the function that reads a job on them. */
export type AppTools = (declared: unknown) => (job: Record<string, unknown>, id: string) => Job;

/** The jobs of a list of apps. `path` says in errors where it stands. */
export function readApps(apps: unknown, path: string, readTools: AppTools = cannedTools): Job[] {
  const jobs = at(path, () => listOf(apps, "apps")).flatMap((value, index) => {
    const app = at(`${path}: app ${index + 1}`, () => objectOf(value, "An app", "tools and jobs"));
    const name = String(app.name ?? `app ${index + 1}`);
    return at(`${path}: ${name}`, () => jobsOf(app, name, readTools));
  });
  if (jobs.length === 0) throw new Error(`${path} holds no jobs.`);
  return jobs;
}

function jobsOf(app: Record<string, unknown>, name: string, readTools: AppTools): Job[] {
  const { system } = app;
  if (system !== undefined && typeof system !== "string") throw new Error('"system" must be text.');
  const read = readTools(app.tools);
  const jobs = listOf(app.jobs, "jobs").map((value, index) =>
    at(`job ${index + 1}`, () => read(objectOf(value, "A job", "say and calls"), `${name} ${index + 1}`)),
  );
  const examples =
    jobs[0] &&
    examplesOf(
      app.examples,
      jobs[0].tools.map(({ tool }) => tool),
    );
  return jobs.map((job) => ({ ...job, system, examples }));
}

function cannedTools(given: unknown): ReturnType<AppTools> {
  const declared = listOf(given, "tools");
  const tools = normaliseTools(declared, { runnable: false }).map((tool, index): JobTool => {
    const { results } = declared[index] as Record<string, unknown>;
    return { tool, results: at(tool.spec.name, () => listOf(results, "results").map(cannedResult)) };
  });
  return (job, id) => ({ id: String(job.id ?? id), tools, ...expectationsOf(job, tools) });
}

/** A job on an application's own tools. One that lists no `results` gives "Done.", and no function of theirs is kept. */
export function readJob(
  job: Record<string, unknown>,
  id: string,
  own: readonly Tool[],
  declared: readonly unknown[],
): Job {
  const tools = own.map((tool, index): JobTool => {
    const { results = [{ result: "Done." }] } = Object(declared[index]);
    const { name, description, sideEffects, examples } = tool.settings;
    return {
      tool: { ...tool, settings: { name, description, sideEffects, examples } },
      results: at(name, () => listOf(results, "results").map(cannedResult)),
    };
  });
  return { id: String(job.id ?? id), tools, ...expectationsOf(job, tools) };
}

function cannedResult(value: unknown): CannedResult {
  const { when, result, error } = objectOf(value, "A result", "a result or an error");
  if (result === undefined && error === undefined) throw new Error('A result needs "result" or "error".');
  return {
    when: when === undefined ? undefined : expectedCall({ name: "when", args: when }).args,
    result,
    error: error === undefined ? undefined : String(error),
  };
}

function expectationsOf(
  job: Record<string, unknown>,
  tools: readonly JobTool[],
): Omit<Job, "id" | "system" | "tools"> {
  const stray = Object.keys(job).find((key) => !jobKeys.includes(key));
  if (stray) throw new Error(`A job has no "${stray}". It takes: ${jobKeys.join(", ")}.`);
  const say = [job.say ?? []].flat().map((each) => (typeof each === "number" ? String(each) : each));
  if (say.length === 0 || say.some((each) => typeof each !== "string"))
    throw new Error('"say" must list the user\'s messages.');
  if (job.check !== undefined && job.calls === undefined)
    throw new Error('A job with "check" and no "calls" needs the real tools. Pass live: true, or --live.');
  const calls = listOf(job.calls, "calls").map(expectedCall);
  for (const { name, args = {} } of calls) {
    const spec = tools.find(({ tool }) => tool.spec.name === name)?.tool.spec;
    if (!spec) throw new Error(`It expects a call to ${JSON.stringify(name)}, and the app has no such tool.`);
    const { properties } = spec.parameters;
    const unknown = Object.keys(args).find((key) => properties && !Object.hasOwn(properties, key));
    if (unknown) throw new Error(`${name} has no argument "${unknown}".`);
  }
  const patterns = (list: unknown): RegExp[] => [list ?? []].flat().map((each) => new RegExp(`${each}`, "i"));
  return {
    kind: String(job.kind ?? "") || undefined,
    say: say as string[],
    calls,
    says: patterns(job.says),
    never: patterns(job.never),
    asks: job.asks === true,
    written: job.calls,
  };
}

function objectOf(value: unknown, what: string, parts: string): Record<string, unknown> {
  if (!isRecord(value)) throw new Error(`${what} is an object with ${parts}.`);
  return lowerKeys(value);
}

function listOf(value: unknown, key: string): unknown[] {
  if (!Array.isArray(value)) throw new Error(`"${key}" must be a list.`);
  return value;
}
