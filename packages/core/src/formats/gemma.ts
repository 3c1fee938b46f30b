import type { Segment } from "../decoder/prompt-encoder.ts";
import { charsExcept, choice, optional, repeat, sequence } from "../grammar/grammar.ts";
import { jsonSpelling, type Spelling, spell } from "../grammar/spelling.ts";
import type { Call } from "../model/message.ts";
import type { ReadCalls } from "../parsing/call-syntax.ts";
import { readGemmaCall } from "../parsing/gemma-calls.ts";
import { isRecord } from "../schema/json-schema.ts";
import { readWholeLiteral } from "../schema/literal.ts";
import { argumentList, type ListStyle } from "./argument-list.ts";
import { templateText, untrustedText } from "./chat-template.ts";
import { joinNeighbours, outputOf, renderConversation } from "./conversation.ts";
import { foldResults, type Step } from "./folded-results.ts";
import type { Format } from "./format.ts";
import { byKey, declarable, sortKeys } from "./gemma-schema.ts";
import { separated } from "./grammar-parts.ts";

interface Dialect {
  open: string;
  close: string;
  quote: string;
  resultOpen: string;
  resultClose: string;
  /** The words before the declarations, without which the model does not call. */
  leadIn?: string;
}

const dialects: readonly Dialect[] = [
  {
    open: "<|tool_call>",
    close: "<tool_call|>",
    quote: '<|"|>',
    resultOpen: "<|tool_response>",
    resultClose: "<tool_response|>",
  },
  {
    open: "<start_function_call>",
    close: "<end_function_call>",
    quote: "<escape>",
    resultOpen: "<start_function_response>",
    resultClose: "<end_function_response>",
    leadIn: "You are a model that can do function calling with the following functions",
  },
];

const closers = dialects.flatMap(({ close, resultOpen }) => [close, resultOpen]);
const read: ReadCalls = (reply, start, tools) => readGemmaCall(reply, start, tools, closers);
const spellingWith = (quote: string): Spelling => ({
  ...jsonSpelling,
  comma: ",",
  colon: ":",
  quote,
  escaped: false,
  bareKeys: true,
});

/** Gemma 4 and FunctionGemma: `call:name{key:value}`, with results inside the model's turn. */
export const gemmaDialects: readonly Format[] = dialects.map((dialect): Format => {
  const { open, close, quote, resultOpen, leadIn } = dialect;
  const spelling = spellingWith(quote);
  const style: ListStyle = {
    spelling,
    key: (name) => `${name}:`,
    anyKey: () => sequence(repeat(charsExcept(...":,{}<\"'", "\u0000\u001f"), 1), ":"),
    order: byKey,
  };
  const writeCalls = (calls: readonly Call[]): string =>
    calls
      .map(({ name, args }) => `${open}call:${name}${spell(sortKeys(args ?? {}), spelling)}${close}`)
      .join("");
  return {
    name: "gemma",
    suits: ({ source, showsTools }) => showsTools && source.includes(open),
    resumesTurn: true,
    syntax: {
      openers: [open, ...dialects.map((each) => each.open).filter((each) => each !== open)],
      closers,
      innerMarkers: [quote],
      bare: { starts: (tools) => tools.flatMap(({ name }) => [`call:${name}{`, `call:${name}(`]), read },
      read,
    },
    render(request, template) {
      if (!template.showsTools) return renderConversation(request, template, writeCalls);
      const { closed, open: steps } = foldResults(request.messages, (step) => {
        const output = outputOf(step.message, template, writeCalls, step.resumed ? { prefill: "" } : {});
        const results = spellResults(step, dialect);
        // The model ends its calls by opening the first result.
        return [output, ...results.slice(Number(output.text.endsWith(resultOpen)))];
      });
      const tools = request.tools.map((tool) => ({
        ...tool,
        parameters: declarable(tool.parameters, tool.parameters),
      }));
      if (leadIn && tools.length > 0)
        closed.splice(Number(closed[0]?.role === "system"), 0, {
          role: "system",
          content: [templateText(leadIn)],
        });
      const prompt = template.render(joinNeighbours(closed, "\n"), { tools, thinking: request.thinking });
      return { ...prompt, segments: [...prompt.segments, ...steps] };
    },
    grammar(tools, builder) {
      const calls = tools.map(({ name, parameters }) =>
        sequence(`${name}{`, argumentList(sortKeys(parameters), style, builder), "}"),
      );
      // If it could not open the result, the model's likeliest way on would be one more call.
      return sequence(
        separated(sequence("call:", choice(...calls), close), open, builder),
        optional(resultOpen),
      );
    },
  };
});

function spellResults({ message, results }: Step, { quote, resultOpen, resultClose }: Dialect): Segment[] {
  return results.flatMap(({ callId, content }) => {
    const name = message.toolCalls?.find(({ id }) => id === callId)?.name ?? "unknown";
    const pieces = betweenQuotes(content).flatMap((piece, index) => [
      ...(index > 0 ? [templateText(quote)] : []),
      untrustedText(piece),
    ]);
    return [
      templateText(resultOpen),
      templateText("response:"),
      untrustedText(name),
      ...pieces,
      templateText(resultClose),
    ];
  });
}

/** A noncharacter. */
const quoteMark = "\uFDD1";

/** A result in Gemma's spelling, split at its quotes. JSON that would not survive being read, as a huge id, stays text. */
function betweenQuotes(content: string): string[] {
  const value = readWholeLiteral(content);
  const squeeze = (text: string): string => text.replace(/\s+/g, "");
  const exact =
    isRecord(value) && squeeze(JSON.stringify(value)) === squeeze(content) && !content.includes(quoteMark);
  return exact ? spell(sortKeys(value), spellingWith(quoteMark)).split(quoteMark) : ["{value:", content, "}"];
}
