import { chars, choice, repeat, sequence } from "../grammar/grammar.ts";
import { jsonSpelling, type Spelling, spell } from "../grammar/spelling.ts";
import type { Call } from "../model/message.ts";
import { skipBroken } from "../parsing/broken-call.ts";
import { barePython, readPythonCalls } from "../parsing/python-calls.ts";
import { argumentList, type ListStyle } from "./argument-list.ts";
import { renderConversation } from "./conversation.ts";
import type { Format } from "./format.ts";
import { separated } from "./grammar-parts.ts";

const open = "<|tool_call_start|>";
const close = "<|tool_call_end|>";
const python: Spelling = { ...jsonSpelling, constants: { true: "True", false: "False", null: "None" } };
const identifier = sequence(chars("az", "AZ", "_"), repeat(chars("az", "AZ", "09", "_", "-", ".")));
const keywords: ListStyle = {
  spelling: python,
  key: keyword,
  anyKey: (values) => sequence(choice(identifier, values.value({ type: "string" })), "="),
};

/** LFM2 and LFM2.5: a Python list of calls with keyword arguments. */
export const pythonic: Format = {
  name: "pythonic",
  suits: ({ source, showsTools }) =>
    showsTools && (source.includes(open) || source.includes("List of tools: ")),
  syntax: {
    openers: [open],
    closers: [close],
    bare: barePython,
    read: (reply, start, tools) =>
      skipBroken(readPythonCalls(reply, start + open.length, tools), reply, [close]),
  },
  render: (request, template) => renderConversation(request, template, writeCalls),
  grammar(tools, builder) {
    const calls = tools.map(({ name, parameters }) =>
      sequence(`${name}(`, argumentList(parameters, keywords, builder), ")"),
    );
    return sequence("[", separated(choice(...calls), ", ", builder), `]${close}`);
  },
};

/** Python has no keyword for a name such as `a b`, so that one is quoted. */
function keyword(name: string): string {
  return `${/^[\p{L}_$][\p{L}\p{N}_$.-]*$/u.test(name) ? name : JSON.stringify(name)}=`;
}

function writeCalls(calls: readonly Call[]): string {
  const written = calls.map(({ name, args }) => {
    const list = Object.entries(args ?? {}).map(([key, value]) => keyword(key) + spell(value, python));
    return `${name}(${list.join(", ")})`;
  });
  return `${open}[${written.join(", ")}]${close}`;
}
