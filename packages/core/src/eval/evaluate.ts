import { checkNumber } from "../engine/check-number.ts";
import type { Engine, GenerateOptions } from "../engine/engine.ts";
import { resolveTools, stateOf } from "../engine/engine-state.ts";
import type { RunOptions } from "../engine/run-options.ts";
import { GerbilError, messageOf } from "../errors.ts";
import { isRecord } from "../schema/json-schema.ts";
import { at } from "./at.ts";
import { examplesOf, lowerKeys, readCase } from "./read-case.ts";
import { readApps, readJob } from "./read-jobs.ts";
import { liveTools } from "./read-live-job.ts";
import { type EvalResult, resultOf, runSuite, type Suite } from "./run-suite.ts";

/**
 * Options of `evaluate`, which include those of `engine.generate`. `tools` is used for the cases that have
 * none of their own.
 */
export interface EvaluateOptions
  extends Omit<GenerateOptions, "onEvent" | "schema">,
    Pick<RunOptions, "admin" | "maxSteps"> {
  /**
   * The share of wrong calls, from 0 to 1, that the suggested `minConfidence` may let through. Default: 0.05.
   */
  maxWrongRate?: number;
  /**
   * Runs jobs on the real tools, with their real effects, and calls each job's `setup` and `check`. Default:
   * false, which runs no tool.
   */
  live?: boolean;
}

/**
 * The cases for `evaluate`: a list of single turns (`{ prompt, calls }`) and jobs (`{ say, calls }`), or the
 * content of a case file. A job is a whole conversation, in which the tools return canned results unless `live` is
 * set.
 */
export type EvalCases =
  | readonly object[]
  | { tools?: unknown; examples?: unknown; cases: readonly object[] }
  | { apps: readonly object[] };

/**
 * Measures how often an engine makes the right calls on your cases, and returns the report that
 * `gerbil eval --json` prints. It runs no tool's function unless `live` is set.
 */
export async function evaluate(
  engine: Engine,
  cases: EvalCases,
  { tools, maxWrongRate, live = false, ...options }: EvaluateOptions = {},
): Promise<{ results: [EvalResult] }> {
  checkNumber("maxWrongRate", maxWrongRate, { min: 0, max: 1 });
  if (typeof live !== "boolean") throw new GerbilError("invalid_option", "live must be true or false.");
  const outcomes = await runSuite(engine, readSuite(engine, cases, tools, live), options);
  return { results: [resultOf(engine.info.model, outcomes, maxWrongRate)] };
}

function readSuite(engine: Engine, given: unknown, shared: unknown, live: boolean): Suite {
  const state = stateOf(engine);
  const whole = isRecord(given) ? lowerKeys(given) : { cases: given };
  const suite: Suite = { cases: [], jobs: [] };
  const readLive = live ? liveTools(shared, (inputs) => resolveTools(state, inputs, true)) : undefined;
  try {
    if (whole.apps !== undefined) return { cases: [], jobs: readApps(whole.apps, "cases", readLive) };
    if (!Array.isArray(whole.cases) || whole.cases.length === 0)
      throw new Error("evaluate needs a list of cases, such as [{ prompt, calls }].");
    for (const [index, value] of whole.cases.entries()) {
      const id = `case ${index + 1}`;
      at(id, () => {
        if (!isRecord(value)) throw new Error("A case is an object with a prompt and calls.");
        const { tools: own, ...entry } = lowerKeys(value);
        const declared = own ?? whole.tools ?? shared ?? [];
        const tools = resolveTools(state, declared, false);
        const examples = examplesOf(whole.examples, tools);
        if ("say" in entry) {
          const job = readLive?.(declared)(entry, id) ?? readJob(entry, id, tools, declared as unknown[]);
          suite.jobs.push({ ...job, examples });
        } else
          suite.cases.push({ ...readCase(entry, tools), id: String(entry.id ?? id), file: "", examples });
      });
    }
  } catch (cause) {
    throw new GerbilError("invalid_option", messageOf(cause), { cause });
  }
  return suite;
}
