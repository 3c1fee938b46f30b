import type { JsonSchema } from "@gerbil/core";
import { type ExportOptions, exportTools, type ToolSource } from "./exported-tools.ts";

/** An entry of `tools` in Anthropic's Messages. */
export interface AnthropicTool {
  name: string;
  description: string;
  input_schema: JsonSchema & { type: "object" };
}

/** A `tool_use` block. */
export interface AnthropicToolUse {
  id: string;
  name: string;
  input: unknown;
}

/** The block that answers it. */
export interface AnthropicToolResult {
  type: "tool_result";
  tool_use_id: string;
  content: string;
  is_error: boolean;
}

/** The tools that an agent may use, for Anthropic's Messages. */
export function toAnthropicTools(source: ToolSource, options?: ExportOptions): AnthropicTool[] {
  return exportTools(source, options).tools.map(({ name, description, parameters }) => ({
    name,
    description,
    input_schema: { ...parameters, type: "object" },
  }));
}

/** Passes a call through the Gate. A refusal or a failure is a result with `is_error`; only an abort rejects. */
export async function runAnthropicToolCall(
  source: ToolSource,
  { id, name, input }: AnthropicToolUse,
  { signal, ...options }: ExportOptions & { signal?: AbortSignal } = {},
): Promise<AnthropicToolResult> {
  const { content, failure } = await exportTools(source, options).call(name, input, { signal });
  return { type: "tool_result", tool_use_id: id, content, is_error: failure !== undefined };
}
