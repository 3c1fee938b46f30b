import { checkNumber } from "../engine/check-number.ts";
import type { AgentTool } from "../engine/tool.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { askHuman } from "./ask-human.ts";
import { callAgent } from "./call-agent.ts";
import { createBranch } from "./create-branch.ts";
import type { DelegationLimits } from "./delegate.ts";
import { finish } from "./finish.ts";
import { memoryTools } from "./memory.ts";

/**
 * Returns the tools with which an agent controls its run, remembers things and delegates: `finish`,
 * `ask_human`, `save_insight`, `query_artifacts`, `get_artifact_content`, `create_branch` and `call_agent`.
 */
export function agentTools(limits: DelegationLimits = {}): AgentTool[] {
  checkNumber("maxDepth", limits.maxDepth, { min: 1, max: 16, whole: true });
  checkNumber("maxTotalSteps", limits.maxTotalSteps, { min: 1, whole: true });
  return [finish(), askHuman(), ...memoryTools(), createBranch(limits), callAgent(limits)];
}

/**
 * Registers the tools of `agentTools` with a kernel. All are `restricted`, so an agent must list those that
 * it uses.
 */
export function registerAgentTools(kernel: Kernel, limits?: DelegationLimits): void {
  for (const tool of agentTools(limits)) kernel.registerTool(tool);
}
