import type { Message, ToolCall } from "@gerbil/core";
import { isRecord } from "@gerbil/core/internal";
import { readArguments } from "../wire/shapes.ts";
import { invalid, unsupported } from "./http-error.ts";

export function readMessages(given: unknown): Message[] {
  if (!Array.isArray(given) || given.length === 0) throw invalid("messages", "must be a list of messages");
  const callIds = new Set<unknown>();
  return given.map((message: unknown, index): Message => {
    const at = `messages[${index}]`;
    if (!isRecord(message)) throw invalid(at, "must be an object with a role and content");
    const { role, tool_call_id: callId } = message;
    const content = readContent(message.content ?? (role === "assistant" ? "" : undefined), `${at}.content`);
    if (role === "user") return { role, content };
    if (role === "system" || role === "developer") return { role: "system", content };
    if (role === "tool") {
      if (!callIds.has(callId)) throw invalid(`${at}.tool_call_id`, "must be the id of an earlier call");
      return { role, content, callId: callId as string };
    }
    if (role !== "assistant")
      throw invalid(`${at}.role`, "must be system, developer, user, assistant or tool");
    if (message.function_call) throw unsupported(`${at}.function_call`, "Use tool_calls");
    const toolCalls = readCalls(message.tool_calls ?? [], `${at}.tool_calls`);
    for (const { id } of toolCalls) callIds.add(id);
    return { role, content, ...(toolCalls.length > 0 && { toolCalls }) };
  });
}

function readContent(content: unknown, at: string): string {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) throw invalid(at, "must be text or a list of parts");
  const texts = content.map((part, index) => {
    const text = part?.type === "text" || part?.type === "refusal" ? part[part.type] : undefined;
    if (typeof text === "string") return text;
    throw unsupported(`${at}[${index}]`, 'The model reads only parts like { "type": "text", "text": "…" }');
  });
  return texts.join("\n");
}

function readCalls(calls: unknown, at: string): ToolCall[] {
  if (!Array.isArray(calls)) throw invalid(at, "must be a list");
  return calls.map((call, index) => {
    const { name, arguments: written = "" } = call?.function ?? {};
    const args = typeof written === "string" ? readArguments(written) : written;
    if (typeof call?.id === "string" && typeof name === "string" && isRecord(args))
      return { id: call.id, name, args };
    throw invalid(
      `${at}[${index}]`,
      "needs an id, and a function with a name and a JSON object as arguments",
    );
  });
}
