export { type EvalCases, type EvaluateOptions, evaluate } from "../eval/evaluate.ts";
export type { JobContext, JobHooks } from "../eval/job-hooks.ts";
export type { EvalResult } from "../eval/run-suite.ts";
export { type ScriptedModel, type ScriptedReply, scriptedModel } from "./scripted-model.ts";
