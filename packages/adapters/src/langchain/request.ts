import { type GenerateOptions, GerbilError, type ToolChoice } from "@gerbil/core";
import { toSchema } from "@gerbil/core/internal";
import type { BaseChatModelCallOptions, BindToolsInput } from "@langchain/core/language_models/chat_models";
import type { ModelSettings } from "../framework/turn.ts";

/** Options of a single call to ChatGerbil. */
export interface ChatGerbilCallOptions extends BaseChatModelCallOptions, Omit<ModelSettings, "stop"> {
  /** The tools that the model may call. `bindTools` sets this. */
  tools?: BindToolsInput[];
  /** False keeps only the first call of a reply. It is OpenAI's name for `parallelToolCalls`. Default: true. */
  parallel_tool_calls?: boolean;
  /** Requests JSON output, in OpenAI's shape. LangChain's `createAgent` sets this. */
  response_format?:
    | { type: "text" | "json_object" }
    | { type: "json_schema"; json_schema: { name?: string; schema: object } };
}

const settingNames = [
  "system",
  "maxTokens",
  "temperature",
  "topP",
  "topK",
  "minP",
  "seed",
  "repeatPenalty",
  "presencePenalty",
  "stop",
  "thinking",
  "parallelToolCalls",
  "grammar",
  "toolBudget",
  "toolSearch",
  "checks",
  "now",
  "minConfidence",
  "fallback",
  "examples",
] as const satisfies (keyof ModelSettings)[];

/** Gerbil's settings among LangChain's fields or options. */
export function settingsIn(given: ModelSettings): ModelSettings {
  return Object.fromEntries(
    settingNames.flatMap((name) => (given[name] === undefined ? [] : [[name, given[name]]])),
  );
}

export function toOptions(call: ChatGerbilCallOptions): GenerateOptions {
  const format = call.response_format;
  const parallelToolCalls = Object(call.tool_choice).disable_parallel_tool_use
    ? false
    : call.parallel_tool_calls;
  return {
    ...settingsIn(call),
    ...(parallelToolCalls !== undefined && { parallelToolCalls }),
    signal: call.signal,
    tools: call.tools?.map(describeTool),
    toolChoice: toToolChoice(call.tool_choice),
    ...(format?.type === "json_object" && { schema: { type: "object" } }),
    ...(format?.type === "json_schema" && { schema: format.json_schema.schema }),
  };
}

/** Reads a LangChain tool, or a definition in OpenAI's or Anthropic's shape. */
export function describeTool(tool: object): { name: string; description: string; parameters: object } {
  const given = ((tool as { function?: object })?.function ?? tool ?? {}) as Record<string, unknown>;
  const { name, description, schema = given.parameters ?? given.input_schema } = given;
  if (typeof name !== "string")
    throw new GerbilError(
      "invalid_tool",
      "A tool needs a name and a schema. Tools that a cloud provider runs cannot be used.",
    );
  // Only the JSON Schema: the tool parses its own input, and a transform must not run twice.
  const { json } = toSchema(schema ?? { type: "object", properties: {} });
  // Zod would remove an argument that it does not list, and the call would run without it.
  const strips = Object(schema)["~standard"]?.vendor === "zod" && json.properties;
  return {
    name,
    description: typeof description === "string" ? description : "",
    parameters: strips ? { ...json, additionalProperties: json.additionalProperties ?? false } : json,
  };
}

function toToolChoice(choice: ChatGerbilCallOptions["tool_choice"]): ToolChoice | undefined {
  if (!choice) return undefined;
  if (typeof choice === "object") {
    const name = choice.function?.name ?? choice.name;
    return name ? { name } : toToolChoice(choice.type);
  }
  if (choice === "any") return "required";
  return choice === "auto" || choice === "none" || choice === "required" ? choice : { name: choice };
}
