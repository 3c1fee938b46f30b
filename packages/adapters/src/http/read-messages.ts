import type { Message, ToolCall } from "@gerbil/core";
import { isRecord } from "@gerbil/core/internal";
import { readArguments } from "../wire/shapes.ts";
import { invalid, unsupported } from "./http-error.ts";

const textParts: Record<string, string> = {
  text: "text",
  input_text: "text",
  output_text: "text",
  refusal: "refusal",
};

/** `system` is the field that some clients give their system prompt in. */
export function readMessages(given: unknown, system?: unknown): Message[] {
  if (!Array.isArray(given) || given.length === 0) throw invalid("messages", "must be a list of messages");
  const callIds = new Set<unknown>();
  let unnamed: ToolCall[] = [];
  const messages = given.map((message: unknown, index): Message => {
    const at = `messages[${index}]`;
    if (!isRecord(message)) throw invalid(at, "must be an object with a role and content");
    const { role } = message;
    const unread = ["images", "audio", "prefix", "partial"].find((key) =>
      [message[key]].flat().some(Boolean),
    );
    if (unread) throw unsupported(`${at}.${unread}`);
    if (role === "tool") {
      // Without ids, a result goes by its tool's name, or else by its place.
      const named = unnamed.findIndex(({ name }) => name === (message.tool_name ?? message.name));
      const callId = message.tool_call_id || unnamed.splice(Math.max(0, named), 1)[0]?.id;
      if (!callIds.has(callId)) throw invalid(`${at}.tool_call_id`, "must be the id of an earlier call");
      return { role, content: readResult(message.content, `${at}.content`), callId: callId as string };
    }
    const content = readContent(message.content ?? (role === "assistant" ? "" : undefined), `${at}.content`);
    if (role === "user") return { role, content };
    if (role === "system" || role === "developer") return { role: "system", content };
    if (role !== "assistant")
      throw invalid(`${at}.role`, "must be system, developer, user, assistant or tool");
    if (message.function_call) throw unsupported(`${at}.function_call`, "Use tool_calls");
    const toolCalls = readCalls(message.tool_calls ?? [], `${at}.tool_calls`);
    unnamed = toolCalls.filter(({ id }) => id === "");
    for (const [place, call] of unnamed.entries()) call.id = `call_${index}_${place}`;
    for (const { id } of toolCalls) callIds.add(id);
    return { role, content, ...(toolCalls.length > 0 && { toolCalls }) };
  });
  return system === undefined
    ? messages
    : [{ role: "system", content: readContent(system, "system") }, ...messages];
}

/** Some clients send a tool's value as it is. */
export function readResult(content: unknown, at: string): string {
  const isParts =
    Array.isArray(content) &&
    content.length > 0 &&
    content.every((part) => /text|image|audio|file|document/.test(part?.type));
  return isParts
    ? readContent(content, at)
    : typeof content === "string"
      ? content
      : JSON.stringify(content ?? null);
}

/** Reasoning is left out: the engine remembers its own turns whole. */
export function readContent(content: unknown, at: string): string {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) throw invalid(at, "must be text or a list of parts");
  const texts = content.flatMap((part, index) => {
    if (["thinking", "redacted_thinking", "reasoning"].includes(part?.type)) return [];
    const text = typeof part === "string" ? part : part?.[textParts[part.type] as string];
    if (typeof text === "string") return text;
    throw unsupported(`${at}[${index}]`, 'The model reads only parts like { "type": "text", "text": "…" }');
  });
  return texts.join("\n");
}

/** A call that was broken is replayed too, and refusing it would end the conversation for good. */
function readCalls(calls: unknown, at: string): ToolCall[] {
  if (!Array.isArray(calls)) throw invalid(at, "must be a list");
  return calls.map((call, index) => {
    const { name, arguments: written } = call?.function ?? {};
    const id: unknown = call?.id ?? "";
    if (typeof id === "string" && typeof name === "string")
      return { id, name, args: typeof written === "string" ? readArguments(written) : written };
    throw invalid(`${at}[${index}]`, "needs an id, and a function with a name");
  });
}
