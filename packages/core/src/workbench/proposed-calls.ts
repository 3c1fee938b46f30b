import type { DecisionEvent } from "../model/decision.ts";
import type { Call } from "../model/message.ts";
import type { Correction } from "./correction.ts";

/**
 * What a correction starts from: the calls that were made or withheld, without the values that were only defaults.
 * `made` serves for a model that reports no decisions.
 */
export function proposedCalls(
  decisions: readonly DecisionEvent[],
  made: readonly Call[],
): Correction["calls"] {
  const decided = decisions.flatMap(({ calls }) => calls);
  return (decided.length > 0 ? decided : made).map(({ name, args, sources }) => ({
    name,
    args: Object.fromEntries(Object.entries(Object(args)).filter(([key]) => sources?.[key] !== "default")),
  }));
}
