import type { GuardRequest } from "../guard/guard.ts";
import type { ToolSearchOptions } from "../search/tool-finder.ts";
import type { EngineState } from "./engine-state.ts";

/** The names of the tools to show, by their descriptions and their examples, or undefined if all fit. */
export function chooseTools(
  { finder, model, matchExamples }: EngineState,
  request: GuardRequest,
  options: ToolSearchOptions & { signal: AbortSignal },
  earlier?: readonly string[],
): Promise<string[] | undefined> {
  const taught = async () => (await matchExamples(model, request, options.signal))?.tools ?? [];
  return finder.choose(model, request, { ...options, taught }, earlier);
}
