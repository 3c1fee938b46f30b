import type { JsonSchema } from "@gerbil/core";
import { messageOf, parseExactJson } from "@gerbil/core/internal";
import { type ExportOptions, exportTools, type ToolSource } from "./exported-tools.ts";

/** A tool definition for OpenAI's Chat Completions API. */
export interface OpenAITool {
  /** Identifies the kind of tool. */
  type: "function";
  /**
   * The tool's name, description and argument schema. The name is changed if necessary to one that the API
   * allows.
   */
  function: { name: string; description: string; parameters: JsonSchema };
}

/** An entry of `tool_calls` in a message of OpenAI's Chat Completions API. */
export interface OpenAIToolCall {
  /** The id of the call. */
  id: string;
  /** The kind of call. Only function calls can be run. */
  type?: string;
  /** The name of the tool, and the arguments as JSON text. */
  function?: { name: string; arguments: string };
}

/** A `tool` message of OpenAI's Chat Completions API. */
export interface OpenAIToolMessage {
  /** Identifies the kind of message. */
  role: "tool";
  /** The id of the call that it answers. */
  tool_call_id: string;
  /** The result or the error message, as text. */
  content: string;
}

/** Converts Gerbil tools to the `tools` parameter of OpenAI's Chat Completions API. */
export function toOpenAITools(source: ToolSource, options?: ExportOptions): OpenAITool[] {
  return exportTools(source, options).tools.map(({ name, description, parameters }) => ({
    type: "function",
    function: { name, description, parameters },
  }));
}

/**
 * Runs one of a message's `tool_calls` through the Gate, and returns the `tool` message to send back. A
 * refusal or a failure becomes the message's content. Only an abort rejects.
 */
export async function runOpenAIToolCall(
  source: ToolSource,
  { id, function: called }: OpenAIToolCall,
  { signal, ...options }: ExportOptions & { signal?: AbortSignal } = {},
): Promise<OpenAIToolMessage> {
  const reply = (content: string): OpenAIToolMessage => ({ role: "tool", tool_call_id: id, content });
  const exported = exportTools(source, options);
  if (!called) return reply("Error: Only function calls can be run.");
  let args: unknown;
  try {
    args = parseExactJson(called.arguments?.trim() || "{}");
  } catch (error) {
    return reply(`Error: The arguments are not JSON: ${messageOf(error)}`);
  }
  return reply((await exported.call(called.name, args, { signal })).content);
}
