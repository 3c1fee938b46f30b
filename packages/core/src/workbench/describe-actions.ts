import type { AgentAction } from "../run-log/actions.ts";
import { visibleJson } from "../visible-json.ts";

const labels = { done: "Done", failed: "Failed", denied: "Denied", withheld: "Withheld" } as const;

/** The lines that stand beside an answer. There is always one, so that a claim without a call is contradicted. */
export function describeActions(
  actions: readonly AgentAction[],
): { outcome: AgentAction["outcome"] | "none"; text: string }[] {
  if (actions.length === 0) return [{ outcome: "none", text: "Nothing was changed." }];
  return actions.map(({ name, args, outcome, uncertain }) => ({
    outcome,
    text: `${uncertain ? "Outcome unknown" : labels[outcome]}: ${name} ${visibleJson(args)}`,
  }));
}
