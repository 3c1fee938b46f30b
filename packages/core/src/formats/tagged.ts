import { choice, type GrammarBuilder, type GrammarNode, repeat, sequence } from "../grammar/grammar.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { ToolCall } from "../model/message.ts";
import type { ToolSpec } from "../model/model.ts";
import { outside, own, type TemplateMessage } from "./chat-template.ts";
import { joinNeighbours, plainMessages } from "./conversation.ts";
import type { Format } from "./format.ts";

export const callOpen = "<tool_call>";
export const callClose = "</tool_call>";

/** What stands between the tags of one call. */
interface CallBody {
  write(call: Omit<ToolCall, "id">): string;
  grammar(tool: ToolSpec, builder: GrammarBuilder): GrammarNode;
}

/** Rendering and grammar for the formats that put each call between `<tool_call>` tags. */
export function taggedFormat(body: CallBody): Pick<Format, "render" | "grammar"> {
  const writeCall = (call: Omit<ToolCall, "id">): string => `${callOpen}\n${body.write(call)}\n${callClose}`;
  return {
    render({ messages, tools, thinking }, template) {
      let shown = plainMessages(messages, template, writeCall);
      if (!template.showsTools)
        shown = spellOutTools(shown, tools, writeCall({ name: "tool_name", args: { key: "value" } }));
      return template.render(shown, { tools, thinking, sharedMessages: Number(shown[0]?.role === "system") });
    },
    grammar(first, later, builder) {
      const call = (tools: readonly ToolSpec[]): GrammarNode =>
        sequence(
          "\n",
          choice(...tools.map((tool) => builder.rule(tool, () => body.grammar(tool, builder)))),
          `\n${callClose}`,
        );
      return sequence(call(first), repeat(sequence(`\n${callOpen}`, call(later))));
    },
  };
}

/** For a format that was asked for although the template knows nothing of tools. */
function spellOutTools(
  messages: TemplateMessage[],
  tools: readonly ToolSpec[],
  example: string,
): TemplateMessage[] {
  const lesson = {
    role: "system",
    content: [
      own("You can call these tools:\n<tools>\n"),
      outside(tools.map(spacedJson).join("\n")),
      own(`\n</tools>\nWrite a call like this:\n${example}`),
    ],
  };
  const spelled = messages.map(({ role, content }) =>
    role === "tool"
      ? { role: "user", content: [own("<tool_response>\n"), ...content, own("\n</tool_response>")] }
      : { role, content },
  );
  return joinNeighbours(tools.length > 0 ? [lesson, ...spelled] : spelled, "\n");
}

/** The index after a broken call: past its closing tag, or at the end of the reply. */
export function endOfBrokenCall(reply: string, from: number): number {
  const close = reply.indexOf(callClose, from);
  return close < 0 ? reply.length : close + callClose.length;
}
