import type { AgentTool, JsonSchema } from "@gerbil/core";
import { type Correction, normaliseTool } from "@gerbil/core/internal";

type Call = Correction["calls"][number];

/** A call as it is typed. An empty text leaves its argument out. */
export interface CallDraft {
  name: string;
  texts: Record<string, string>;
}

export interface Parameter {
  name: string;
  schema: JsonSchema;
  isRequired: boolean;
}

export const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export function callsText(calls: readonly Call[]): string {
  return (
    calls.map(({ name, args }) => (args ? `${name} ${JSON.stringify(args)}` : name)).join(", ") || "no call"
  );
}

export function draftOf({ name, args = {} }: Call): CallDraft {
  return {
    name,
    texts: Object.fromEntries(Object.entries(args).map(([key, value]) => [key, textOf(value)])),
  };
}

/**
 * The values stay text: checking a call coerces them as the Gate does, which makes a number of "3". It throws if a
 * required one is empty.
 */
export function callOf({ name, texts }: CallDraft, tools: readonly AgentTool[]): Call {
  const parameters = parametersOf(name, tools);
  const empty = parameters.filter((each) => each.isRequired && !texts[each.name]?.trim());
  if (empty.length > 0)
    throw new Error(
      `Fill in ${empty.map((each) => `“${each.name}”`).join(" and ")} for ${name}, or remove this call.`,
    );
  const args = parameters.map((parameter) => [parameter.name, texts[parameter.name]?.trim()]);
  return { name, args: Object.fromEntries(args.filter(([, text]) => text)) };
}

export function parametersOf(toolName: string, tools: readonly AgentTool[]): Parameter[] {
  const tool = tools.find(({ name }) => name === toolName);
  const { properties = {}, required = [] } = tool
    ? normaliseTool(tool, { runnable: false }).spec.parameters
    : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema: Object(schema),
    isRequired: required.includes(name),
  }));
}
