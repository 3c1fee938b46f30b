import { handlerId, type InputEntry } from "../agent/entries.ts";
import { finishOf } from "../agent/lookup.ts";
import { jsonCopy, resultText } from "../agent/result-text.ts";
import type { Stack } from "../agent/stack.ts";
import { messagesOf } from "../agent/views.ts";
import type { GenerationOptions } from "../engine/options.ts";
import { type Prompt, toMessages } from "../engine/prompt.ts";
import type { Course, Runner, RunSettings } from "../engine/runner.ts";
import { GerbilError } from "../errors.ts";
import { contextOf } from "../gate/context.ts";
import { Deadline } from "../gate/deadline.ts";
import { runInScope } from "../gate/scope.ts";
import { readWholeLiteral } from "../parsing/literal.ts";
import { isRecord } from "../schema/json-schema.ts";
import { toSchema } from "../schema/schema.ts";
import type { Agent, AgentContext } from "./agent.ts";

type Ending = { value: unknown } | "waiting";

const askForJson = "Now give that answer as JSON.";

/** The first entry of an agent's stack. */
export function inputEntry(agent: Agent, input: unknown, system?: string): InputEntry {
  const entry = { kind: "input", agent: agent.name, time: Date.now() } as const;
  if (agent.handler) return { ...entry, messages: [], value: jsonCopy(input) };
  const instructions = [agent.instructions, system].filter(Boolean).join("\n\n") || undefined;
  return { ...entry, messages: toMessages(promptOf(input), instructions) };
}

/** Text and messages are a prompt already. Anything else reaches the model as JSON. */
function promptOf(input: unknown): Prompt {
  if (input === undefined)
    throw new GerbilError("invalid_prompt", "An agent that the model drives needs an input.");
  return Array.isArray(input) && input.length > 0 && input.every((each) => isRecord(each) && "role" in each)
    ? (input as unknown as Prompt)
    : resultText(input);
}

/** Takes an agent from wherever its stack stands to its output, or to a question. */
export async function drive(
  runner: Runner,
  agent: Agent,
  stack: Stack,
  options: RunSettings,
  course?: Course,
): Promise<Ending> {
  const ended = agent.handler
    ? await byHandler(runner, agent, stack, options)
    : await runner
        .loop(agent, stack, { ...options, maxSteps: options.maxSteps ?? agent.maxSteps }, course)
        .then((turn): Ending => (turn === "waiting" ? turn : { value: turn.text }));
  if (ended === "waiting") return ended;
  const finish = finishOf(stack.entries);
  const { value } = finish ?? ended;
  if (agent.output === undefined) return { value };

  const isText = !finish && !agent.handler;
  const checked = await toSchema(agent.output).parse(
    isText ? (readWholeLiteral(value as string) ?? value) : value,
  );
  if ("value" in checked) return checked;
  if (!isText)
    throw new GerbilError("invalid_output", `The output of ${agent.name} is invalid: ${checked.problem}.`);
  const { toolChoice: _choice, system: _system, ...settings }: GenerationOptions = options;
  const messages = [...messagesOf(stack.entries), { role: "user", content: askForJson } as const];
  return { value: await runner.engine().json(messages, { ...settings, schema: agent.output as object }) };
}

function byHandler(runner: Runner, agent: Agent, stack: Stack, options: RunSettings): Promise<Ending> {
  const site = { ...runner.site(agent, stack, options), clock: new Deadline(0) };
  const input = structuredClone((stack.entries[0] as InputEntry).value);
  return runInScope(handlerId, site, (scope) =>
    agent.handler?.(Object.assign(contextOf(runner.registry.gate, scope), { input }) as AgentContext),
  ).catch((error: unknown) => {
    // A call after `finish` is refused, which may well end the handler with an error.
    if (finishOf(stack.entries) && !site.signal.aborted) return { value: undefined };
    throw error;
  });
}
