import type { JsonSchema } from "@gerbil/core";
import { type ExportOptions, exportTools, type ToolSource } from "./exported-tools.ts";

/** A tool definition for Anthropic's Messages API. */
export interface AnthropicTool {
  /** The tool's name, changed if necessary to one that the API allows. */
  name: string;
  /** What the tool does. */
  description: string;
  /** The JSON Schema of its arguments. */
  input_schema: JsonSchema & { type: "object" };
}

/** A `tool_use` block of Anthropic's Messages API. */
export interface AnthropicToolUse {
  /** The id of the call. */
  id: string;
  /** The name of the tool. */
  name: string;
  /** The arguments of the call. */
  input: unknown;
}

/** A `tool_result` block of Anthropic's Messages API. */
export interface AnthropicToolResult {
  /** Identifies the block. */
  type: "tool_result";
  /** The id of the `tool_use` block that it answers. */
  tool_use_id: string;
  /** The result or the error message, as text. */
  content: string;
  /** Whether the call was refused or failed. */
  is_error: boolean;
}

/** Converts Gerbil tools to the `tools` parameter of Anthropic's Messages API. */
export function toAnthropicTools(source: ToolSource, options?: ExportOptions): AnthropicTool[] {
  return exportTools(source, options).tools.map(({ name, description, parameters }) => ({
    name,
    description,
    input_schema: { ...parameters, type: "object" },
  }));
}

/**
 * Runs a `tool_use` block through the Gate, and returns the `tool_result` block to send back. A refusal or a
 * failure is a result with `is_error`. Only an abort rejects.
 */
export async function runAnthropicToolCall(
  source: ToolSource,
  { id, name, input }: AnthropicToolUse,
  { signal, ...options }: ExportOptions & { signal?: AbortSignal } = {},
): Promise<AnthropicToolResult> {
  const { content, failure } = await exportTools(source, options).call(name, input, { signal });
  return { type: "tool_result", tool_use_id: id, content, is_error: failure !== undefined };
}
