import type { Segment } from "../decoder/prompt-encoder.ts";
import { choice, type GrammarBuilder, type GrammarNode, repeat, sequence } from "../grammar/grammar.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { Call } from "../model/message.ts";
import type { ToolSpec } from "../model/model.ts";
import { outside, own } from "./chat-template.ts";
import { plainMessages, withoutToolRole } from "./conversation.ts";
import type { Format } from "./format.ts";

export const callOpen = "<tool_call>";
export const callClose = "</tool_call>";

/** What stands between the tags of one call. */
interface CallBody {
  write(call: Call): string;
  grammar(tool: ToolSpec, builder: GrammarBuilder): GrammarNode;
}

/** Rendering and grammar for the formats that put each call between `<tool_call>` tags. */
export function taggedFormat(body: CallBody): Pick<Format, "render" | "grammar"> {
  const writeCalls = (calls: readonly Call[]): string =>
    calls.map((call) => `${callOpen}\n${body.write(call)}\n${callClose}`).join("\n");
  const lesson = (tools: readonly ToolSpec[]): Segment[] => [
    own("You can call these tools:\n<tools>\n"),
    outside(tools.map(spacedJson).join("\n")),
    own(
      `\n</tools>\nWrite a call like this:\n${writeCalls([{ name: "tool_name", args: { key: "value" } }])}`,
    ),
  ];
  return {
    render({ messages, tools, thinking }, template) {
      const plain = plainMessages(messages, template, writeCalls);
      const shown = template.showsTools
        ? plain
        : withoutToolRole(plain, tools.length > 0 ? lesson(tools) : undefined, [
            "<tool_response>\n",
            "\n</tool_response>",
          ]);
      return template.render(shown, { tools, thinking });
    },
    grammar(tools, builder) {
      const call = builder.share(
        sequence("\n", choice(...tools.map((tool) => body.grammar(tool, builder))), `\n${callClose}`),
      );
      return sequence(call, repeat(sequence(`\n${callOpen}`, call)));
    },
  };
}

/** The index after a broken call: past its closing tag, or at the end of the reply. */
export function endOfBrokenCall(reply: string, from: number): number {
  const close = reply.indexOf(callClose, from);
  return close < 0 ? reply.length : close + callClose.length;
}
