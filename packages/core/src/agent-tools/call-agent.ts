import { untilAborted } from "../abort.ts";
import { resultText } from "../agent/result-text.ts";
import { scopeOf } from "../gate/context.ts";
import type { Scope } from "../gate/scope.ts";
import type { Agent } from "../kernel/agent.ts";
import { drive, inputEntry } from "../kernel/drive.ts";
import { type AgentTool, defineTool } from "../tools/tool.ts";
import { withTraits } from "../tools/traits.ts";
import { type DelegationLimits, delegate } from "./delegate.ts";

/** Runs an agent inside a call, with its own tools, model and steps. */
export function runAgent(
  scope: Scope,
  limits: DelegationLimits,
  agent: Agent,
  input: unknown,
): Promise<unknown> {
  return delegate(scope, limits, {
    // A model's list of messages stays text, and cannot give the other agent a system message.
    opening: () => [inputEntry(agent, agent.handler ? input : resultText(input))],
    async drive(stack, { maxSteps: _callers, ...options }, course) {
      const runner = await untilAborted(scope.site.origin.runner.registry.runnerFor(agent), options.signal);
      return drive(runner, agent, stack, options, course);
    },
  });
}

/** Calling an admin agent would lend its rights, so that takes being one, or naming it. */
function mayCall(caller: Agent, called: Agent): boolean {
  return caller.agents ? caller.agents.includes(called.name) : caller.admin || !called.admin;
}

function parametersWith(allowed: readonly Agent[]): object[] {
  const described = allowed.flatMap(({ name, description }) =>
    description ? [`${name}: ${description}`] : [],
  );
  return [
    {
      name: "agent",
      type: "string",
      description: described.join("; ") || "Its name",
      ...(allowed.length > 0 && { enum: allowed.map(({ name }) => name) }),
    },
    { name: "input", description: "The task" },
  ];
}

/** `call_agent`: gives another agent's output. */
export function callAgent(limits: DelegationLimits): AgentTool {
  const tool = defineTool({
    name: "call_agent",
    description: "Hand a task to another agent, and get its result",
    permission: "restricted",
    timeoutMs: 0,
    parameters: parametersWith([]),
    execute({ agent: name, input }, ctx) {
      const agent = ctx.kernel.agents().find((each) => each.name === name && mayCall(ctx.agent, each));
      if (!agent) throw new Error(`There is no agent that ${ctx.agent.name} may call.`);
      return runAgent(scopeOf(ctx), limits, agent, input);
    },
  });
  return withTraits(tool, {
    delegates: true,
    parametersFor: (caller, agents) => parametersWith(agents.filter((agent) => mayCall(caller, agent))),
  });
}
