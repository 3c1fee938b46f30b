import { type Conversation, maxTokens } from "./contestant.ts";
import type { Call } from "./tasks.ts";
import type { BenchTool } from "./tools.ts";

export interface PlainMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

/** One reply, under a JSON schema if there is one. */
export type Complete = (messages: PlainMessage[], most: number, schema?: object) => Promise<string>;

/** The worked exchanges cost nothing once cached. They teach compact JSON and short answers, which save time. */
export function openingFor(tools: readonly BenchTool[]): PlainMessage[] {
  const lines = tools.map(
    ({ name, description, parameters }) => `${name}(${parameters.required.join(", ")}): ${description}`,
  );
  return [
    {
      role: "system",
      content: `You are a brief assistant. Call a tool by replying with JSON. Tools:\n${lines.join("\n")}`,
    },
    { role: "user", content: "Is the train to York late?" },
    { role: "assistant", content: '{"name": "train_status", "arguments": {"to": "York"}}' },
    { role: "user", content: 'Result: {"delay":"12 minutes"}\nAnswer in one sentence.' },
    { role: "assistant", content: "The train to York is 12 minutes late." },
    { role: "user", content: "And those to Bath and Hull?" },
    {
      role: "assistant",
      content:
        '[{"name": "train_status", "arguments": {"to": "Bath"}}, {"name": "train_status", "arguments": {"to": "Hull"}}]',
    },
    {
      role: "user",
      content: 'Result: {"delay":"none"}\nResult: {"delay":"1 hour"}\nAnswer in one sentence.',
    },
    { role: "assistant", content: "Bath is on time, and Hull is 1 hour late." },
    { role: "user", content: "Thank you" },
    { role: "assistant", content: "You're welcome!" },
  ];
}

function schemaOf(tools: readonly BenchTool[], count: number): object {
  const call = {
    oneOf: tools.map(({ name, parameters }) => ({
      type: "object",
      properties: { name: { const: name }, arguments: { ...parameters, additionalProperties: false } },
      required: ["name", "arguments"],
      additionalProperties: false,
    })),
  };
  return count > 1 ? { type: "array", items: call, minItems: count, maxItems: count } : call;
}

export function callsIn(reply: string): Call[] {
  try {
    return [JSON.parse(reply)].flat().map(({ name, arguments: args }) => ({ name, args }));
  } catch {
    return [];
  }
}

export function runCalls(tools: readonly BenchTool[], calls: readonly Call[]): Promise<unknown[]> {
  return Promise.all(
    calls.map(({ name, args }) => tools.find((tool) => tool.name === name)?.execute(args) ?? "No such tool"),
  );
}

/**
 * A loop for a model that makes no calls unaided. It is told when to call and how often, so it has only to choose the
 * tool and fill its arguments.
 */
export function plainLoop(tools: BenchTool[], complete: Complete): Conversation {
  const messages = openingFor(tools);
  const say = async (most: number, schema?: object): Promise<string> => {
    const content = await complete(messages, most, schema);
    messages.push({ role: "assistant", content });
    return content;
  };
  return async ({ prompt, steps }) => {
    const made: Call[] = [];
    messages.push({ role: "user", content: prompt });
    for (const step of steps) {
      const calls = callsIn(await say(maxTokens.call * step.length, schemaOf(tools, step.length)));
      made.push(...calls);
      const results = (await runCalls(tools, calls)).map((result) => `Result: ${JSON.stringify(result)}`);
      if (step === steps.at(-1)) results.push("Answer in one sentence.");
      messages.push({ role: "user", content: results.join("\n") });
    }
    return { calls: made, text: await say(maxTokens.answer) };
  };
}
