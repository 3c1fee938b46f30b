import type { Message, ToolCall } from "@gerbil/core";
import { isRecord } from "@gerbil/core/internal";
import { mediaNote, newestRequest } from "../../framework/media.ts";
import { readArguments } from "../../wire/shapes.ts";
import type { ClientTools } from "../client-tools.ts";
import { invalid, unsupported } from "../http-error.ts";
import { type Body, field } from "../read-body.ts";
import { readContent, readResult } from "../read-content.ts";

/** Reasoning, a provider's own records, and the use of tools that are left out. A history from elsewhere may have them. */
const leftOut =
  /_call(?:_output)?$|^(?:reasoning|mcp_|program)|^(?:configuration_update|current_time_reminder|compaction_trigger)$/;

function speakerOf(item: unknown): unknown {
  return String(field(item, "type")).endsWith("_output") ? "tool" : field(item, "role");
}

/** The conversation in a request's items. Tools that an item declares are added to `tools`. */
export function readItems(
  items: readonly unknown[],
  tools: ClientTools,
  placeOf: (index: number) => string,
): Message[] {
  const messages: Message[] = [];
  /** By a call's id, whether the model is shown it. */
  const shown = new Map<unknown, boolean>();
  const newest = newestRequest(items.map(speakerOf));
  for (const [index, item] of items.entries()) {
    const at = placeOf(index);
    if (!isRecord(item)) throw invalid(at, "must be an object");
    const [type, id] = [String(item.type ?? "message"), item.call_id];
    if (type === "message") addMessage(messages, item, at, index === newest);
    else if (type === "function_call" || type === "custom_tool_call") {
      addCall(messages, readCall(item, at, tools));
      shown.set(id, true);
    } else if (type === "function_call_output" || type === "custom_tool_call_output") {
      if (!shown.has(id)) throw invalid(`${at}.call_id`, "must be the id of an earlier call");
      if (shown.get(id))
        messages.push({ role: "tool", callId: id as string, content: readResult(item.output) });
    } else if (type === "additional_tools" || type === "tool_search_output")
      tools.add(item.tools, `${at}.tools`, { replaces: true });
    else if (leftOut.test(type)) {
      if (typeof id === "string") shown.set(id, false);
    } else if (type.includes("compaction"))
      messages.push({ role: "system", content: mediaNote("encrypted summary") });
    else throw unsupported(at, "Send messages, calls and their outputs");
  }
  return messages;
}

function readCall(item: Body, at: string, tools: ClientTools): ToolCall {
  const { type, call_id: id, name, namespace, arguments: written, input } = item;
  if (typeof id !== "string" || typeof name !== "string") throw invalid(at, "needs a call_id and a name");
  const args =
    type === "custom_tool_call" ? { input } : typeof written === "string" ? readArguments(written) : written;
  return { id, name: tools.shownName(name, namespace), args };
}

/** A turn's text and each of its calls are separate items, and make one message. */
function addCall(messages: Message[], call: ToolCall): void {
  const last = messages.at(-1);
  if (last?.role !== "assistant") messages.push({ role: "assistant", content: "", toolCalls: [call] });
  else if (last.toolCalls) last.toolCalls.push(call);
  else last.toolCalls = [call];
}

function addMessage(
  messages: Message[],
  { role, content: given }: Body,
  at: string,
  onlyText: boolean,
): void {
  if (role !== "user" && role !== "assistant" && role !== "system" && role !== "developer")
    throw invalid(`${at}.role`, "must be system, developer, user or assistant");
  const [content, last] = [readContent(given, `${at}.content`, { onlyText }), messages.at(-1)];
  if (role === "assistant" && last?.role === role) last.content += last.content ? `\n${content}` : content;
  else messages.push({ role: role === "developer" ? "system" : role, content });
}
