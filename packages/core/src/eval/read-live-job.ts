import type { ToolInput } from "../engine/tool.ts";
import { isRecord } from "../schema/json-schema.ts";
import type { Tool } from "../tools/normalise.ts";
import type { JobHooks } from "./job-hooks.ts";
import { type AppTools, readJob } from "./read-jobs.ts";

/**
 * Reads jobs that run on real tools: those that they declare, or else the application's `own`. A declaration without a
 * function stands for the application's tool of that name. `resolve` throws if a tool cannot run.
 */
export function liveTools(own: unknown, resolve: (inputs: unknown) => Tool[]): AppTools {
  const real = (tool: unknown): unknown => {
    if (!isRecord(tool) || tool.execute || tool.handler || !Array.isArray(own)) return tool;
    return own.find((each) => (each?.name ?? each) === tool.name) ?? tool;
  };
  return (declared) => {
    const inputs = (Array.isArray(declared) ? declared.map(real) : (declared ?? own ?? [])) as ToolInput[];
    const tools = resolve(inputs);
    if (tools.length === 0)
      throw new Error("A live job needs tools. Pass them as tools, or give a project with --dir.");
    return (job, id) => {
      for (const key of ["setup", "check"])
        if (job[key] !== undefined && typeof job[key] !== "function")
          throw new Error(`"${key}" must be a function, so write this job in JavaScript or TypeScript.`);
      const { setup, check } = job as JobHooks;
      const anyCalls = job.calls === undefined;
      if (anyCalls && !check)
        throw new Error('A live job needs "check" or "calls", or nothing would judge it.');
      return {
        ...readJob({ ...job, calls: job.calls ?? [] }, id, tools, []),
        written: job.calls ?? "any",
        live: { tools: inputs, setup, check, anyCalls },
      };
    };
  };
}
