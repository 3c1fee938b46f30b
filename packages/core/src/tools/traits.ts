import type { Agent } from "../kernel/agent.ts";
import type { AgentTool } from "./tool.ts";

/** What only the built-in agent tools can be. */
export interface Traits {
  /** Its value is the run's output. */
  ends?: boolean;
  /** All that it does is on a nested stack, so it can start again after a crash. */
  delegates?: boolean;
  /** Its parameters, if they depend on the agent. */
  parametersFor?(agent: Agent, registered: readonly Agent[]): unknown;
}

const traitsKey = Symbol.for("gerbil.traits");

export function withTraits(tool: AgentTool, traits: Traits): AgentTool {
  return Object.assign(tool, { [traitsKey]: traits });
}

export function traitsOf(tool: object): Traits {
  return (tool as { [traitsKey]?: Traits })[traitsKey] ?? {};
}
