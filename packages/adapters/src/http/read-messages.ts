import type { Message, ToolCall } from "@gerbil/core";
import { isRecord } from "@gerbil/core/internal";
import { mediaNote, newestRequest } from "../framework/media.ts";
import { readArguments } from "../wire/shapes.ts";
import { invalid, unsupported } from "./http-error.ts";
import { field } from "./read-body.ts";
import { readContent, readResult } from "./read-content.ts";

/** `system` is the field that some clients give their system prompt in. */
export function readMessages(given: unknown, system?: unknown): Message[] {
  if (!Array.isArray(given) || given.length === 0) throw invalid("messages", "must be a list of messages");
  const callIds = new Set<unknown>();
  const newest = newestRequest(given.map((message) => field(message, "role")));
  let unnamed: ToolCall[] = [];
  const messages = given.map((message: unknown, index): Message => {
    const at = `messages[${index}]`;
    if (!isRecord(message)) throw invalid(at, "must be an object with a role and content");
    const { role } = message;
    const onlyText = index === newest;
    const has = (key: string): boolean => [message[key]].flat().some(Boolean);
    const attached = ["images", "audio"].filter(has);
    const unread = [...(onlyText ? attached : []), "prefix", "partial"].find(has);
    if (unread) throw unsupported(`${at}.${unread}`);
    const noted = (text: string): string => [text, ...attached.map(mediaNote)].join("\n");
    if (role === "tool") {
      // Without ids, a result goes by its tool's name, or else by its place.
      const named = unnamed.findIndex(({ name }) => name === (message.tool_name ?? message.name));
      const callId = message.tool_call_id || unnamed.splice(Math.max(0, named), 1)[0]?.id;
      if (!callIds.has(callId)) throw invalid(`${at}.tool_call_id`, "must be the id of an earlier call");
      return { role, content: noted(readResult(message.content)), callId: callId as string };
    }
    const written = message.content ?? (role === "assistant" ? "" : undefined);
    const content = noted(readContent(written, `${at}.content`, { onlyText }));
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
  return [...readSystem(system, "system"), ...messages];
}

/** The message for a system prompt that has a field of its own. */
export function readSystem(system: unknown, at: string): Message[] {
  return system === undefined
    ? []
    : [{ role: "system", content: readContent(system, at, { onlyText: true }) }];
}

/** A call that was broken is replayed too, and refusing it would end the conversation for good. */
function readCalls(calls: unknown, at: string): ToolCall[] {
  if (!Array.isArray(calls)) throw invalid(at, "must be a list");
  return calls.map((call, index) => {
    const { name, arguments: written } = call?.function ?? {
      name: call?.custom?.name,
      arguments: { input: call?.custom?.input },
    };
    const id: unknown = call?.id ?? "";
    if (typeof id === "string" && typeof name === "string")
      return { id, name, args: typeof written === "string" ? readArguments(written) : written };
    throw invalid(`${at}[${index}]`, "needs an id, and a function with a name");
  });
}
