import { choice, sequence } from "../grammar/grammar.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { Call } from "../model/message.ts";
import { templateText, untrustedText } from "./chat-template.ts";
import { plainMessages, withoutToolRole } from "./conversation.ts";
import type { Format } from "./format.ts";
import { grammar, separated } from "./grammar-parts.ts";
import { hermes } from "./hermes.ts";
import { callClose, callOpen } from "./tagged.ts";

// The system prompt that the model was trained on, from its model card (HuggingFaceTB/SmolLM2-1.7B-Instruct, Apache-2.0).
const beforeTools = [
  "You are an expert in composing functions. You are given a question and a set of possible functions. ",
  "Based on the question, you will need to make one or more function/tool calls to achieve the purpose. ",
  "If none of the functions can be used, point it out and refuse to answer. ",
  "If the given question lacks the parameters required by the function, also point it out.",
  "",
  "You have access to the following tools:",
  "<tools>",
].join("\n");
const afterTools = `</tools>

The output MUST strictly adhere to the following format, and NO other text MUST be included.
The example format is as follows. Please make sure the parameter type is correct. If no function call is needed, please make the tool calls an empty list '[]'.
<tool_call>[
{"name": "func_name1", "arguments": {"argument1": "value1", "argument2": "value2"}},
... (more tool calls as required)
]</tool_call>`;

const writeCalls = (calls: readonly Call[]): string =>
  callOpen + spacedJson(calls.map(({ name, args }) => ({ name, arguments: args }))) + callClose;

/** SmolLM2-1.7B: a JSON list of calls in one pair of `<tool_call>` tags, and an empty list for none. */
export const smollm2: Format = {
  name: "smollm2",
  syntax: hermes.syntax,
  noCall: writeCalls([]),
  render({ messages, tools, thinking }, template) {
    const listed = spacedJson(tools.map((tool) => ({ type: "function", function: tool })));
    const lesson = [templateText(beforeTools), untrustedText(listed), templateText(afterTools)];
    const shown = withoutToolRole(
      plainMessages(messages, template, writeCalls),
      tools.length > 0 ? lesson : undefined,
      ["<tool_response>\n", "\n</tool_response>"],
    );
    return template.render(shown, { thinking });
  },
  grammar(tools, builder) {
    const calls = tools.map((tool) =>
      sequence(`{"name": ${JSON.stringify(tool.name)}, "arguments": `, grammar.arguments(tool, builder), "}"),
    );
    return sequence("[", separated(choice(...calls), ", ", builder), `]${callClose}`);
  },
};
