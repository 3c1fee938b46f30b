import type { Engine, GenerateOptions, GenerateResult, Message } from "@gerbil/core";
import { sumUsage } from "@gerbil/core/internal";

/**
 * As `engine.generate`, but it takes tools and a schema together. One grammar cannot leave both open, so the model first
 * gets a free turn, which is not streamed. Unless `settle` makes a result of that, it answers again under the schema.
 */
export async function callOrAnswer(
  engine: Engine,
  given: Message[],
  options: GenerateOptions,
  settle: (free: GenerateResult, schema: object | string) => GenerateResult | undefined,
): Promise<GenerateResult> {
  const { schema, tools, toolChoice } = options;
  const messages = withUserMessage(given);
  if (!schema || !tools?.length || toolChoice === "none") return engine.generate(messages, options);

  const free = await engine.generate(messages, { ...options, schema: undefined, onEvent: undefined });
  const settled = settle(free, schema);
  if (settled) return settled;
  // Without the words that say so, the model would report a withheld call as made.
  const told: Message[] =
    free.withheld.length > 0
      ? [
          { role: "assistant", content: free.text },
          { role: "user", content: "That last call was not made. Answer with that in mind." },
        ]
      : [];
  const bound = await engine.generate([...messages, ...told], { ...options, toolChoice: undefined });
  return {
    ...bound,
    withheld: [...free.withheld, ...bound.withheld],
    usage: sumUsage([free.usage, bound.usage]),
  };
}

/**
 * Chat templates and the checks need a request from the user. In a history that has none, as after a framework has
 * summarised it, the last of the opening system messages is that request.
 */
export function withUserMessage(messages: Message[]): Message[] {
  if (messages.some(({ role }) => role === "user")) return messages;
  const opening = messages.findIndex(({ role }) => role !== "system");
  const at = messages
    .slice(0, opening < 0 ? undefined : opening)
    .findLastIndex(({ content }) => content.trim());
  if (at >= 0) return messages.with(at, { role: "user", content: (messages[at] as Message).content });
  return opening < 0 ? messages : messages.toSpliced(opening, 0, { role: "user", content: "" });
}

/** Whether a turn has a call, valid or not. */
export function triesCall({ toolCalls, errors }: GenerateResult): boolean {
  return toolCalls.length + errors.length > 0;
}
