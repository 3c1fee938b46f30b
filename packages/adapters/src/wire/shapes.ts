import type { Message, ToolCall, Usage } from "@gerbil/core";
import { parseExactJson } from "@gerbil/core/internal";

// OpenAI's Chat Completions, as far as the handler writes it and the remote engine speaks it.

export interface WireCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

export interface WireMessage {
  role: Message["role"];
  content: string | null;
  tool_calls?: WireCall[];
  tool_call_id?: string;
}

export interface WireUsage {
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
  prompt_tokens_details?: { cached_tokens?: number };
}

function wireCall({ id, name, args }: ToolCall): WireCall {
  return { id, type: "function", function: { name, arguments: JSON.stringify(args ?? {}) } };
}

export function wireMessage(message: Message): WireMessage {
  const { role, content } = message;
  if (message.role === "tool") return { role, content, tool_call_id: message.callId };
  if (message.role !== "assistant" || !message.toolCalls?.length) return { role, content };
  return { role, content: content || null, tool_calls: message.toolCalls.map(wireCall) };
}

export function wireUsage({ inputTokens, outputTokens, cachedTokens }: Usage): WireUsage {
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    prompt_tokens_details: { cached_tokens: cachedTokens },
  };
}

/** The value of a call's `arguments`, or undefined if they are not JSON. A call without any may have none. */
export function readArguments(text: string): unknown {
  try {
    return parseExactJson(text.trim() || "{}");
  } catch {
    return undefined;
  }
}
