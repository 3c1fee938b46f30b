import { sortedJson } from "../sorted-json.ts";
import type { Play, PlayedCall } from "./play-job.ts";

/** Adds a call that reached its tool to a play, with the confidence that the last decision gave it. */
export function recordCall({ name, args, error }: PlayedCall, { calls, decisions }: Play): void {
  const made = decisions.at(-1)?.calls.filter((call) => call.name === name && !call.withheld) ?? [];
  // The tool gets its arguments with their defaults.
  const isIt = (call: { args: unknown }): boolean =>
    sortedJson({ ...(args as object), ...(call.args as object) }) === sortedJson(args);
  const confidence = (made.find(isIt) ?? made[0])?.confidence;
  calls.push({
    name,
    args,
    ...(confidence !== undefined && { confidence }),
    ...(error !== undefined && { error }),
  });
}
