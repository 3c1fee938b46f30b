import type { Prompt, Segment } from "../decoder/prompt-encoder.ts";
import { chars, choice, type GrammarNode, repeat, sequence } from "../grammar/grammar.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { Call } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import { mistralOpener, mistralSyntax } from "../parsing/mistral-calls.ts";
import { type ChatTemplate, templateText, untrustedText } from "./chat-template.ts";
import { outputOf, renderConversation } from "./conversation.ts";
import { foldResults } from "./folded-results.ts";
import type { Format } from "./format.ts";
import { separated, unorderedArguments } from "./grammar-parts.ts";

interface Dialect {
  suits(source: string): boolean;
  /** What stands before, between and after the calls of a turn, the first opener aside. */
  list: [before: string, between: string, after: string];
  /** One call. Its parts are text when it is written, and rules in its grammar. */
  call<Part>(name: string, args: Part, id: Part): (Part | string)[];
  /** Finds the ids in the model's own output. */
  ids?: RegExp;
  result(id: string): [before: string, after: string];
}

const dialects: readonly Dialect[] = [
  {
    suits: (source) => source.includes("[ARGS]") && !source.includes("[CALL_ID]"),
    list: ["", mistralOpener, ""],
    call: (name, args) => [`${name}[ARGS]`, args],
    result: () => ["", ""],
  },
  {
    suits: (source) => source.includes("[CALL_ID]"),
    list: ["", mistralOpener, ""],
    call: (name, args, id) => [`${name}[CALL_ID]`, id, "[ARGS]", args],
    ids: /(?<=\[CALL_ID\])\w{9}(?=\[ARGS\])/g,
    result: (id) => [`${id}[TOOL_CONTENT]`, ""],
  },
  {
    suits: () => true,
    list: ["[", ", ", "]"],
    call: (name, args, id) => [
      `{"name": ${JSON.stringify(name)}, "arguments": `,
      args,
      ', "id": "',
      id,
      '"}',
    ],
    ids: /(?<=\}, "id": ")\w{9}(?="\}(?:, \{"name"|\]$))/g,
    result: (id) => ['{"content": ', `, "call_id": "${id}"}`],
  },
];

const anyId: GrammarNode = repeat(chars("az", "AZ", "09"), 9, 9);
/** Ids must have nine letters or digits. */
const idAt = (index: number): string => `call${String(index).padStart(5, "0")}`;

/** Ministral 3 and Devstral; Mistral Small 3.2, which adds ids; and Nemo and older, which write a JSON list. */
export const mistralDialects: readonly Format[] = dialects.map(
  (dialect): Format => ({
    name: "mistral",
    suits: ({ source, showsTools }) => showsTools && source.includes(mistralOpener) && dialect.suits(source),
    syntax: mistralSyntax,
    render: (request, template) =>
      template.showsTools
        ? render(request, template, dialect)
        : renderConversation(request, template, (calls) => writeCalls(calls, dialect, 0)),
    grammar(tools, builder) {
      const [before, between, after] = dialect.list;
      const calls = tools.map((tool) =>
        sequence(...dialect.call(tool.name, unorderedArguments(tool, builder), anyId)),
      );
      return sequence(before, separated(choice(...calls), between, builder), after);
    },
  }),
);

function writeCalls(
  calls: readonly Call[],
  { list: [before, between, after], call }: Dialect,
  earlier: number,
): string {
  const written = calls.map(({ name, args }, index) =>
    call(name, spacedJson(args), idAt(earlier + index)).join(""),
  );
  return mistralOpener + before + written.join(between) + after;
}

function render(
  { messages, tools, thinking }: ModelRequest,
  template: ChatTemplate,
  dialect: Dialect,
): Prompt {
  let count = 0;
  const { closed, open } = foldResults(messages, ({ message, results }): Segment[] => {
    const { toolCalls = [] } = message;
    const earlier = count;
    count += toolCalls.length;
    const output = outputOf(message, template, (calls) => writeCalls(calls, dialect, earlier));
    const ids = dialect.ids && output.text.match(dialect.ids);
    const spelled = results.flatMap(({ callId, content }) => {
      const index = Math.max(
        0,
        toolCalls.findIndex(({ id }) => id === callId),
      );
      const [before, after] = dialect.result(ids?.[index] ?? idAt(earlier + index));
      return [
        templateText(`[TOOL_RESULTS]${before}`),
        untrustedText(content),
        templateText(`${after}[/TOOL_RESULTS]`),
      ];
    });
    return results.length > 0 ? [output, templateText(template.eosToken), ...spelled] : [output];
  });
  // Older templates move the tools and the system prompt to the last question. Here they stay with the first.
  const firstAnswer = closed.findIndex(({ role }) => role === "assistant");
  const head = template.render(firstAnswer < 0 ? closed : closed.slice(0, firstAnswer), { tools, thinking });
  const all = firstAnswer < 0 ? [] : template.render(closed, { thinking }).segments;
  const rest = all.slice(all.findIndex(({ kind }) => kind === "output"));
  return { ...head, segments: [...head.segments, ...rest, ...open] };
}
