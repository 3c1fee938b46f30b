import { handlerId, type Stack } from "../agent/stack.ts";
import { messagesOf } from "../agent/views.ts";
import type { GenerationOptions } from "../engine/options.ts";
import type { Runner, RunSettings } from "../engine/runner.ts";
import { GerbilError } from "../errors.ts";
import { Deadline } from "../gate/deadline.ts";
import { runInScope } from "../gate/scope.ts";
import { readWholeLiteral } from "../parsing/literal.ts";
import { toSchema } from "../schema/schema.ts";
import type { Agent, AgentContext } from "./agent.ts";

const askForJson = "Now give that answer as JSON.";

/** Takes an agent's run to its output, or to a question. */
export async function drive(
  runner: Runner,
  agent: Agent,
  stack: Stack,
  input: unknown,
  options: RunSettings,
): Promise<{ value: unknown } | "waiting"> {
  const { handler, output } = agent;
  const schema = output === undefined ? undefined : toSchema(output);
  if (handler) {
    const site = { ...runner.site(agent, stack, options), clock: new Deadline(0) };
    const ended = await runInScope(runner.registry.gate, handlerId, site, (ctx) =>
      handler(Object.assign(ctx, { input }) as AgentContext),
    );
    if (ended === "waiting" || !schema) return ended;
    const checked = await schema.parse(ended.value);
    if ("value" in checked) return checked;
    throw new GerbilError("invalid_output", `The output of ${agent.name} is invalid: ${checked.problem}.`);
  }

  const turn = await runner.loop(agent, stack, { ...options, maxSteps: options.maxSteps ?? agent.maxSteps });
  if (turn === "waiting") return turn;
  if (!schema) return { value: turn.text };
  const checked = await schema.parse(readWholeLiteral(turn.text) ?? turn.text);
  if ("value" in checked) return checked;
  const { toolChoice: _choice, system: _system, ...settings }: GenerationOptions = options;
  const messages = [...messagesOf(stack.entries), { role: "user", content: askForJson } as const];
  return { value: await runner.engine().json(messages, { ...settings, schema: output as object }) };
}
