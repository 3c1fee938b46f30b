import type { Message, ToolCall } from "@gerbil/core";
import { isRecord } from "@gerbil/core/internal";
import { newestRequest } from "../../framework/media.ts";
import type { ClientTools } from "../client-tools.ts";
import { HttpError, invalid, unsupported } from "../http-error.ts";
import { type Body, field, flag } from "../read-body.ts";
import { type ChatRequest, readFormat, readTurn } from "../read-chat.ts";
import { readContent, readResult } from "../read-content.ts";
import { readSystem } from "../read-messages.ts";

export const lostThread = "thread_not_found";

/** Reads a request of Anthropic's Messages API. One that is only counted may end with the assistant's message. */
export function readMessagesRequest(body: Body, { counts = false }: { counts?: boolean } = {}): ChatRequest {
  if (body.container) throw unsupported("container");
  // Anthropic's client answers this by sending the whole conversation.
  if (body.thread !== undefined && field(body.thread, "type") !== "create")
    throw new HttpError(404, lostThread, "This server keeps no threads. Send the whole conversation.");
  const { tools = [], tool_choice: choice } = body;
  const mode = field(choice, "type");
  if (choice !== undefined && !["auto", "any", "none", "tool"].includes(mode as string))
    throw invalid("tool_choice", "must have the type auto, any, none or tool");
  if (mode === "tool" && typeof field(choice, "name") !== "string")
    throw invalid("tool_choice.name", "must be the name of a tool");
  const thinking = field(body.thinking, "type");
  if (body.thinking !== undefined && !["enabled", "adaptive", "disabled"].includes(thinking as string))
    throw invalid("thinking", "must have the type enabled, adaptive or disabled");
  const common = {
    ...body,
    tools: Array.isArray(tools) ? tools.map(asFunction) : tools,
    tool_choice: mode === "tool" ? choice : mode,
    parallel_tool_calls: !flag(choice, "disable_parallel_tool_use"),
  };
  const format = field(body.output_config, "format");
  return readTurn(common, {
    schema: () =>
      format === undefined
        ? readFormat(body.output_format, "output_format")
        : readFormat(format, "output_config.format"),
    messages: (offered) => readConversation(body, offered, counts),
  });
}

function readConversation(
  { messages: given, system }: Body,
  tools: ClientTools,
  mayEndWithReply: boolean,
): Message[] {
  if (!Array.isArray(given) || given.length === 0) throw invalid("messages", "must be a list of messages");
  const callIds = new Set<unknown>();
  const newest = newestRequest(given.map(speakerOf));
  const messages = given.flatMap((message: unknown, index): Message[] => {
    const at = `messages[${index}]`;
    const [role, content] = [field(message, "role"), field(message, "content")];
    if (role !== "user" && role !== "assistant" && role !== "system")
      throw invalid(`${at}.role`, "must be user or assistant");
    if (role === "assistant" && index === given.length - 1 && !mayEndWithReply)
      throw unsupported(
        at,
        "The model cannot continue a reply that was begun for it, so end with a user message",
      );
    const onlyText = index === newest;
    if (!Array.isArray(content))
      return [{ role, content: readContent(content, `${at}.content`, { onlyText }) }];
    const [toolCalls, results]: [ToolCall[], Message[]] = [[], []];
    // A block that has been read is blanked and not removed, so that an error names the right place.
    const rest = content.map((block: unknown, place) => {
      const within = `${at}.content[${place}]`;
      if (!isRecord(block)) return block;
      const { type, id, name, input, tool_use_id: callId } = block;
      if (type === "tool_use" && role === "assistant") {
        if (typeof id !== "string" || typeof name !== "string")
          throw invalid(within, "needs an id and a name");
        callIds.add(id);
        toolCalls.push({ id, name, args: input });
      } else if (type === "tool_result" && role === "user") {
        if (!callIds.has(callId)) throw invalid(`${within}.tool_use_id`, "must be the id of an earlier call");
        const text = readResult(block.content ?? "");
        results.push({
          role: "tool",
          callId: callId as string,
          content: text,
          ...(block.is_error === true && { isError: true }),
        });
      } else if (type === "tool_addition" || type === "tool_removal") {
        const definition = field(block.tool, "definition");
        if (definition) tools.add([asFunction(definition)], `${within}.tool.definition`, { replaces: true });
        tools.setOffered(field(definition ?? block.tool, "name"), type === "tool_addition");
      } else return block;
      return { type: "thinking" };
    });
    const text = readContent(rest, `${at}.content`, { onlyText });
    if (role === "assistant") return [{ role, content: text, ...(toolCalls.length > 0 && { toolCalls }) }];
    return (results.length > 0 || role === "system") && !text
      ? results
      : [...results, { role, content: text }];
  });
  return [...readSystem(system, "system"), ...messages];
}

/** Anthropic calls any tool of the client's custom. */
function asFunction(tool: unknown): unknown {
  return field(tool, "type") === "custom" ? { ...(tool as Body), type: "function" } : tool;
}

/** In this protocol, results come in the user's messages. */
function speakerOf(message: unknown): unknown {
  const blocks = [field(message, "content")].flat();
  return blocks.some((block) => field(block, "type") === "tool_result") ? "tool" : field(message, "role");
}
