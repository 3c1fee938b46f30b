import type { Prompt, Segment } from "../decoder/prompt-encoder.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { AssistantMessage, Call, Message } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import { type ChatTemplate, type TemplateMessage, templateText, untrustedText } from "./chat-template.ts";

/** Writes tool calls as text in a format's syntax. */
export type WriteCalls = (calls: readonly Call[]) => string;

/** An assistant turn as the model wrote it or, if that is not known, as it would have. */
export function outputOf(
  { raw, content, toolCalls = [] }: AssistantMessage,
  template: ChatTemplate,
  writeCalls: WriteCalls,
  { prefill = template.prefill(false), separator = "\n\n" }: { prefill?: string; separator?: string } = {},
): Segment {
  const spelled = [content, toolCalls.length > 0 && writeCalls(toolCalls)].filter(Boolean).join(separator);
  return { kind: "output", text: raw ?? prefill + spelled };
}

/** Joins neighbours of one role, since many templates insist that roles alternate. */
export function joinNeighbours(messages: readonly TemplateMessage[], separator: string): TemplateMessage[] {
  const joined: TemplateMessage[] = [];
  for (const { role, content } of messages) {
    const last = joined.at(-1);
    if (last?.role === role && role !== "tool") last.content.push(templateText(separator), ...content);
    else joined.push({ role, content: [...content] });
  }
  return joined;
}

/** Messages one for one, each in its own role. */
export function plainMessages(
  messages: readonly Message[],
  template: ChatTemplate,
  writeCalls: WriteCalls,
  separator?: string,
): TemplateMessage[] {
  return messages.map((message) => ({
    role: message.role,
    content: [
      message.role === "assistant"
        ? outputOf(message, template, writeCalls, { separator })
        : untrustedText(message.content),
    ],
  }));
}

/** For a template that knows nothing of tools: a lesson about them comes first, and results are the user's words. */
export function withoutToolRole(
  messages: readonly TemplateMessage[],
  lesson: Segment[] | undefined,
  [before, after]: readonly [string, string],
): TemplateMessage[] {
  const spelled = messages.map(({ role, content }) =>
    role === "tool"
      ? { role: "user", content: [templateText(before), ...content, templateText(after)] }
      : { role, content },
  );
  return joinNeighbours(lesson ? [{ role: "system", content: lesson }, ...spelled] : spelled, "\n");
}

/**
 * Renders a request with the model's chat template, for use in a custom Format. If the template does not
 * support tools, they are listed in the system prompt with an example from `writeCalls`, and tool results are
 * sent as user messages. `separator` stands between an assistant's text and its calls, and is a blank line by
 * default.
 */
export function renderConversation(
  { messages, tools, thinking }: ModelRequest,
  template: ChatTemplate,
  writeCalls: WriteCalls,
  separator?: string,
): Prompt {
  const plain = plainMessages(messages, template, writeCalls, separator);
  if (template.showsTools) return template.render(plain, { tools, thinking });
  const example = writeCalls([{ name: "tool_name", args: { key: "value" } }]);
  const lesson = [
    templateText("You can call these tools:\n<tools>\n"),
    untrustedText(tools.map(spacedJson).join("\n")),
    templateText(`\n</tools>\nWrite a call like this:\n${example}`),
  ];
  const shown = withoutToolRole(plain, tools.length > 0 ? lesson : undefined, [
    "<tool_response>\n",
    "\n</tool_response>",
  ]);
  return template.render(shown, { thinking });
}
