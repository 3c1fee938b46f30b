import { onlyReads } from "../tools/side-effects.ts";
import type { ExecutionContext } from "./execution-context.ts";

/** Whether a tool has no effect of its own. What a delegate's agent does is on a nested stack. */
export function changesNothing(name: string, { tools }: Pick<ExecutionContext, "tools">): boolean {
  const tool = tools.find(({ spec }) => spec.name === name);
  return Boolean(tool?.traits.delegates || tool?.traits.ends || onlyReads(tool?.settings));
}
