import { choice, type GrammarBuilder, type GrammarNode, sequence } from "../grammar/grammar.ts";
import type { Call } from "../model/message.ts";
import type { ToolSpec } from "../model/model.ts";
import { renderConversation } from "./conversation.ts";
import type { Format } from "./format.ts";
import { separated } from "./grammar-parts.ts";

export const callOpen = "<tool_call>";
export const callClose = "</tool_call>";

/** What stands between the tags of one call. */
interface CallBody {
  write(call: Call): string;
  grammar(tool: ToolSpec, builder: GrammarBuilder): GrammarNode;
}

/** Rendering and grammar for the formats that put each call between `<tool_call>` tags. `separator` follows text before the first. */
export function taggedFormat(body: CallBody, separator?: string): Pick<Format, "render" | "grammar"> {
  const writeCalls = (calls: readonly Call[]): string =>
    calls.map((call) => `${callOpen}\n${body.write(call)}\n${callClose}`).join("\n");
  return {
    render: (request, template) => renderConversation(request, template, writeCalls, separator),
    grammar(tools, builder) {
      const call = sequence(
        "\n",
        choice(...tools.map((tool) => body.grammar(tool, builder))),
        `\n${callClose}`,
      );
      return separated(call, `\n${callOpen}`, builder);
    },
  };
}
