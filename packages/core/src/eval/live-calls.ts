import type { AgentEvent } from "../run-log/events.ts";
import { sortedJson } from "../sorted-json.ts";
import type { Job } from "./job.ts";
import type { Play } from "./play-job.ts";
import { hasArguments } from "./score.ts";

/** Whether the simulated user agrees to a real call: to one that the job lists, or to any if it lists none. */
export function approvesLive({ live, calls, tools }: Job, call: { tool: string; args: unknown }): boolean {
  const parameters = tools.find(({ tool }) => tool.spec.name === call.tool)?.tool.spec.parameters;
  return (
    live?.anyCalls === true ||
    calls.some(({ name, args }) => name === call.tool && hasArguments(call.args, args, parameters))
  );
}

/** Adds a real call of the model's to a play, once its tool has ended. */
export function recordLiveCall(event: AgentEvent, { calls, decisions }: Play): void {
  if (event.type !== "call_end" || event.parentCallId !== undefined) return;
  const { tool: name, args, failure, result } = event;
  const made = decisions.at(-1)?.calls.filter((call) => call.name === name && !call.withheld) ?? [];
  // The event has the arguments with their defaults.
  const isIt = (call: { args: unknown }): boolean =>
    sortedJson({ ...(args as object), ...(call.args as object) }) === sortedJson(args);
  const confidence = (made.find(isIt) ?? made[0])?.confidence;
  calls.push({
    name,
    args,
    ...(confidence !== undefined && { confidence }),
    ...(failure && { error: result.replace(/^Error: /, "") }),
  });
}
