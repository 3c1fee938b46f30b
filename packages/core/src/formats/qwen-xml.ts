import {
  charsExcept,
  choice,
  type GrammarBuilder,
  type GrammarNode,
  repeat,
  sequence,
} from "../grammar/grammar.ts";
import { argumentShapes, JsonGrammar, spacedJson } from "../grammar/json-grammar.ts";
import { namedMembers, unorderedMembers } from "../grammar/members.ts";
import { textGrammar } from "../grammar/text-grammar.ts";
import type { ToolSpec } from "../model/model.ts";
import { skipBroken } from "../parsing/broken-call.ts";
import type { Reading } from "../parsing/call-syntax.ts";
import { callWith } from "../parsing/json-calls.ts";
import { admits } from "../schema/coerce.ts";
import {
  alternatives,
  extraPropertySchema,
  type JsonSchema,
  propertySchema,
  type Subschema,
  typesOf,
  valuesOf,
} from "../schema/json-schema.ts";
import { cutOff, matchAt, readLiteral, readWholeLiteral } from "../schema/literal.ts";
import type { Format } from "./format.ts";
import { readHermesCall } from "./hermes.ts";
import { callClose, callOpen, taggedFormat } from "./tagged.ts";

const valueEnd = "\n</parameter>";

/** Qwen3.5 and Qwen3-Coder: `<function=…>` and `<parameter=…>` blocks, in which strings stand bare. */
export const qwenXml: Format = {
  name: "qwen-xml",
  suits: ({ source, showsTools }) =>
    showsTools && [callOpen, "<function=", "<parameter="].every((tag) => source.includes(tag)),
  syntax: { openers: [callOpen, "<function="], closers: [callClose, "</function>"], read },
  ...taggedFormat({
    write({ name, args }) {
      const blocks = Object.entries(args ?? {}).map(
        ([key, value]) => `<parameter=${key}>\n${spell(value)}${valueEnd}\n`,
      );
      return `<function=${name}>\n${blocks.join("")}</function>`;
    },
    grammar: ({ name, parameters }, builder) =>
      sequence(
        `<function=${name}>\n`,
        choice(...argumentShapes(parameters).map((shape) => parameterBlocks(shape, parameters, builder))),
        "</function>",
      ),
  }),
};

function spell(value: unknown): string {
  return typeof value === "string" ? value : spacedJson(value);
}

function parameterBlocks(shape: JsonSchema, root: JsonSchema, builder: GrammarBuilder): GrammarNode {
  const body = (schema: Subschema): GrammarNode =>
    builder.share(sequence(valueGrammar(schema, root, builder), `${valueEnd}\n`));
  const others = extraPropertySchema(shape);
  const extra =
    others === false
      ? undefined
      : sequence("<parameter=", repeat(charsExcept(">", "\n"), 1), ">\n", body(others));
  return unorderedMembers(
    { ...namedMembers(shape, (name) => `<parameter=${name}>\n`, body), extra },
    "",
    builder,
  );
}

function valueGrammar(schema: Subschema, root: JsonSchema, builder: GrammarBuilder): GrammarNode {
  const options = alternatives(schema, root).flatMap((option): (GrammarNode | string)[] => {
    const types = typesOf(option);
    // The model was trained on Python's spelling of these.
    const python = [true, false, null]
      .filter((value) => valuesOf(option)?.includes(value) ?? admits(option, value))
      .map((value) => (value === null ? "None" : value ? "True" : "False"));
    const listed = valuesOf(option)?.map(spell);
    if (listed) return [...listed, ...python];
    if (!types.includes("string")) return [...new JsonGrammar(builder, root).shapes(option), ...python];
    return [textGrammar(types.length === 1 ? option : {}, builder, { quote: valueEnd, escaped: false })];
  });
  return options.length > 0 ? choice(...options) : sequence();
}

const functionStart = /(?:<tool_call>)?\s*<function=[^<>\n]*>/y;
const parameterStart = /\s*<parameter=[^<>\n]*>/y;
const functionEnd = /\s*<\/(?:function|tool_call)>/y;
/** A closing tag that more of the call follows, or the next tag where the closing one was left out. */
const valueBoundary =
  /<\/parameter>(?=\s*(?:<parameter=|<\/function>|<\/tool_call>|$))|\n(?=<parameter=([^<>\n]*)>|<\/function>\s*(?:<\/tool_call>|$))/g;

function read(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  let at = start;
  const take = (pattern: RegExp): string => {
    const tag = matchAt(pattern, reply, at);
    at += tag.length;
    return tag;
  };
  const nameIn = (tag: string): string => tag.slice(tag.indexOf("=") + 1, -1).trim();

  const opening = take(functionStart);
  if (!opening && matchAt(/<tool_call>\s*[{[]/y, reply, start)) return readHermesCall(reply, start, tools);
  const name = opening ? nameIn(opening) : undefined;
  const root = tools.find((tool) => tool.name === name)?.parameters ?? {};
  const shapes = argumentShapes(root);
  let endless = false;
  const args = new Map<string, unknown>();
  for (let tag = take(parameterStart); tag; tag = take(parameterStart)) {
    const boundary = findValueEnd(reply, at, shapes);
    endless = !boundary;
    if (!boundary) break;
    const text = reply.slice(at, boundary.index).replace(/^\r?\n/, "");
    const options = shapes.flatMap((shape) => alternatives(propertySchema(shape, nameIn(tag)), root));
    args.set(nameIn(tag), typed(boundary[0] === "\n" ? text : text.replace(/\r?\n$/, ""), options));
    at = boundary.index + boundary[0].length;
  }
  if (name !== undefined && args.size === 0 && !endless && matchAt(/\s*["{]/y, reply, at)) {
    return skipBroken(callWith(name, readLiteral(reply, at)), reply, [callClose]);
  }
  if (name !== undefined && !endless && take(functionEnd)) {
    return { events: [{ type: "call", name, args: Object.fromEntries(args) }], end: at };
  }
  const problem = reply.includes(callClose, at) ? "its tags are incomplete" : cutOff;
  // A value without an end reaches to the end of the reply, and is not searched again.
  const broken: Reading = {
    events: [{ type: "malformed-call", name, problem }],
    end: endless ? reply.length : at,
  };
  return skipBroken(broken, reply, [callClose]);
}

function findValueEnd(reply: string, from: number, shapes: readonly JsonSchema[]): RegExpExecArray | null {
  valueBoundary.lastIndex = from;
  for (;;) {
    const found = valueBoundary.exec(reply);
    const next = found?.[1];
    if (next === undefined || shapes.some(({ properties = {} }) => Object.hasOwn(properties, next)))
      return found;
  }
}

/** Values carry no type. Where the schema admits text, only the exact spelling of another type counts as one. */
function typed(text: string, options: readonly JsonSchema[]): unknown {
  const value = readWholeLiteral(text);
  if (value === undefined || typeof value === "string" || !options.some((option) => admits(option, value)))
    return text;
  const mayBeText = options.some((option) => admits(option, text));
  return mayBeText && typeof value === "number" && String(value) !== text ? text : value;
}
