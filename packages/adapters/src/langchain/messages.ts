import { GerbilError, type Message } from "@gerbil/core";
import { resultText } from "@gerbil/core/internal";
import { AIMessage, type BaseMessage, ChatMessage, ToolMessage } from "@langchain/core/messages";
import { mediaNote, newestRequest, refuseMedia } from "../framework/media.ts";

type Block = Exclude<BaseMessage["content"], string>[number];

const media = /^(image|image_url|audio|input_audio|video|file|document|media|text-plain)$/;
const roles: Record<string, "system" | "user" | "assistant"> = {
  system: "system",
  developer: "system",
  human: "user",
  user: "user",
  ai: "assistant",
  assistant: "assistant",
};

function textIn(block: Block | string): string | undefined {
  if (typeof block === "string") return block;
  return /^(text|text-plain|file)$/.test(block.type) && typeof block.text === "string"
    ? block.text
    : undefined;
}

/** A tool's result as the model reads it. */
export function resultOf({ content }: ToolMessage): string {
  if (typeof content === "string") return content;
  // LangChain takes any list of objects with a `type` for content blocks, though it may be the tool's own data.
  if (!content.some((block) => textIn(block) !== undefined || media.test(block.type)))
    return resultText(content);
  return content
    .map((block) => textIn(block) ?? (media.test(block.type) ? mediaNote(block.type) : resultText(block)))
    .join("\n");
}

/** LangChain's messages as Gerbil's. Reasoning is left out: the engine remembers its own turns whole. */
export function toMessages(messages: readonly BaseMessage[]): Message[] {
  const newest = newestRequest(messages.map(kindOf).map((kind) => roles[kind] ?? kind));
  return messages.map((message, index) => toMessage(message, index === newest ? refuseMedia : mediaNote));
}

function kindOf(message: BaseMessage): string {
  return ChatMessage.isInstance(message) ? message.role : message.type;
}

function toMessage(message: BaseMessage, inPlaceOf: (kind: string) => string): Message {
  if (ToolMessage.isInstance(message)) {
    const [callId, content] = [message.tool_call_id, resultOf(message)];
    return message.status === "error"
      ? { role: "tool", callId, content: `Error: ${content.replace(/^Error: /, "")}`, isError: true }
      : { role: "tool", callId, content };
  }
  const kind = kindOf(message);
  const role = Object.hasOwn(roles, kind) ? roles[kind] : undefined;
  if (!role)
    throw new GerbilError(
      "invalid_prompt",
      `A message of type ${JSON.stringify(kind)} cannot be read. Use system, human, ai and tool messages.`,
    );
  const blocks = typeof message.content === "string" ? [message.content] : message.content;
  if (role !== "assistant")
    return {
      role,
      content: blocks.map((block) => textIn(block) ?? inPlaceOf(String((block as Block).type))).join("\n"),
    };
  const calls = (AIMessage.isInstance(message) && message.tool_calls) || [];
  const toolCalls = calls.map(({ id = "", name, args }) => ({ id, name, args }));
  return { role, content: blocks.map(textIn).join(""), ...(toolCalls.length > 0 && { toolCalls }) };
}
