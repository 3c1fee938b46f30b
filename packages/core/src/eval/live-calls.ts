import type { AgentEvent } from "../run-log/events.ts";
import type { Job } from "./job.ts";
import type { Play } from "./play-job.ts";
import { recordCall } from "./record-call.ts";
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
export function recordLiveCall(event: AgentEvent, play: Play): void {
  if (event.type !== "call_end" || event.parentCallId !== undefined) return;
  const { tool: name, args, failure, result } = event;
  recordCall({ name, args, error: failure && result.replace(/^Error: /, "") }, play);
}
