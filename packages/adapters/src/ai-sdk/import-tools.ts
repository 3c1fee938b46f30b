import type { LanguageModelV4ToolResultOutput } from "@ai-sdk/provider";
import { type AgentTool, GerbilError } from "@gerbil/core";
import { isRecord, messageOf, newId, refuseMisspeltGuards, toolGuards } from "@gerbil/core/internal";
import { asSchema, type FlexibleSchema, type Tool, type ToolSet } from "ai";
import { readOutput } from "./prompt.ts";

/** Options of `fromAISDKTools`. */
export interface FromAISDKOptions {
  /** The `context` of each tool by the tool's name, as in `generateText`. */
  toolsContext?: Record<string, unknown>;
}

/**
 * Converts an AI SDK tool set to Gerbil tools. They keep their validation, abort signal and `needsApproval`.
 */
export function fromAISDKTools(set: ToolSet, { toolsContext = {} }: FromAISDKOptions = {}): AgentTool[] {
  if (!isRecord(set))
    throw new GerbilError("invalid_tool", "fromAISDKTools takes an object of tools by their names.");
  return Object.entries(set).map(([name, tool]) => importTool(name, tool as Tool, toolsContext[name]));
}

function importTool(name: string, tool: Tool, given: unknown): AgentTool {
  if (typeof tool?.execute !== "function")
    throw new GerbilError(
      "invalid_tool",
      `Tool "${name}" has no execute function. Add one, or leave it out.`,
    );
  refuseMisspeltGuards(
    `Tool "${name}"`,
    tool,
    { needsApproval: toolGuards.needsApproval },
    { code: "invalid_tool" },
  );
  const { description = "", needsApproval, contextSchema } = tool;
  const optionsFor = async (toolCallId = newId("call")) => {
    const checked = contextSchema && (await asSchema(contextSchema).validate?.(given));
    if (checked && !checked.success)
      throw new GerbilError(
        "invalid_option",
        `toolsContext.${name} does not fit the tool's contextSchema: ${messageOf(checked.error)}`,
      );
    return { toolCallId, messages: [], context: checked ? checked.value : given };
  };
  return {
    name,
    description: typeof description === "function" ? description({ context: given }) : description,
    parameters: parametersOf(name, tool.inputSchema),
    needsApproval:
      typeof needsApproval === "function"
        ? async (input) => needsApproval(input, await optionsFor())
        : needsApproval,
    async execute(input, ctx) {
      const options = { ...(await optionsFor(ctx?.callId)), abortSignal: ctx?.signal };
      const output = await finalValue(await tool.execute?.(input, options), ctx?.signal);
      if (!tool.toModelOutput) return output;
      const shown = await tool.toModelOutput({ toolCallId: options.toolCallId, input, output });
      const { text, isError } = readOutput(shown as LanguageModelV4ToolResultOutput);
      if (isError) throw new Error(text);
      return text;
    },
  };
}

/** What a streaming tool yields before its last value is progress. */
async function finalValue(result: unknown, signal: AbortSignal | undefined): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (last of result as AsyncIterable<unknown>) signal?.throwIfAborted();
  return last;
}

/** Gerbil reads Standard Schemas, so a schema of the SDK's own with a validator becomes one. */
function parametersOf(name: string, input: FlexibleSchema | undefined): unknown {
  if (input && "~standard" in input) return input;
  const { jsonSchema, validate } = asSchema(input);
  if ("then" in jsonSchema && typeof jsonSchema.then === "function")
    throw new GerbilError(
      "invalid_tool",
      `Tool "${name}" has a promise for its JSON Schema. Await it first.`,
    );
  if (!validate) return jsonSchema;
  return {
    "~standard": {
      version: 1,
      vendor: "ai",
      jsonSchema: { input: () => jsonSchema },
      async validate(value: unknown) {
        const result = await validate(value);
        return result.success ? { value: result.value } : { issues: [{ message: messageOf(result.error) }] };
      },
    },
  };
}
