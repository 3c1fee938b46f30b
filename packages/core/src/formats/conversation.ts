import type { Segment } from "../decoder/prompt-encoder.ts";
import type { AssistantMessage, Message, ToolCall } from "../model/message.ts";
import { type ChatTemplate, outside, own, type TemplateMessage } from "./chat-template.ts";

/** An assistant turn as the model wrote it or, if that is not known, as it would have. */
export function outputOf(
  { raw, content, toolCalls = [] }: AssistantMessage,
  template: ChatTemplate,
  writeCall: (call: ToolCall) => string,
): Segment {
  const spelled = [content, toolCalls.map(writeCall).join("\n")].filter(Boolean).join("\n\n");
  return { kind: "output", text: raw ?? template.prefill(false) + spelled };
}

/** Joins neighbours of one role, since many templates insist that roles alternate. */
export function joinNeighbours(messages: readonly TemplateMessage[], separator: string): TemplateMessage[] {
  const joined: TemplateMessage[] = [];
  for (const { role, content } of messages) {
    const last = joined.at(-1);
    if (last?.role === role && role !== "tool") last.content.push(own(separator), ...content);
    else joined.push({ role, content: [...content] });
  }
  return joined;
}

/** Messages one for one, each in its own role. */
export function plainMessages(
  messages: readonly Message[],
  template: ChatTemplate,
  writeCall: (call: ToolCall) => string,
): TemplateMessage[] {
  return messages.map((message) => ({
    role: message.role,
    content: [
      message.role === "assistant" ? outputOf(message, template, writeCall) : outside(message.content),
    ],
  }));
}
