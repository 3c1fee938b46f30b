import * as fc from "fast-check";
import { expect, it } from "vitest";
import { readReply } from "../../test/read-reply.ts";
import { GrammarCursor } from "../grammar/cursor.ts";
import { GrammarBuilder, sequence } from "../grammar/grammar.ts";
import { ChatTemplate } from "./chat-template.ts";
import { formatNamed } from "./formats.ts";

const pieces = [
  ..."\"'\\\n {}[](),:=<é🐹a",
  "<tool_call>",
  "</think>",
  "[TOOL_CALLS]",
  "<|tool_call_end|>",
  "<tool_call|>",
  "```",
  "None",
];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));
const args = fc.record(
  {
    text,
    amount: fc.integer().map((cents) => cents / 100),
    "is on": fc.constantFrom(true, false, null),
    rows: fc.array(fc.record({ name: text }, { noNullPrototype: true }), { maxLength: 2 }),
  },
  { requiredKeys: [], noNullPrototype: true },
);
const object = (properties) => ({ type: "object", properties, additionalProperties: false });
const parameters = object({
  text: { type: "string" },
  amount: { type: "number" },
  "is on": { type: ["boolean", "null"] },
  rows: { type: "array", items: object({ name: { type: "string" } }) },
});
const tools = ["save", "files.save-all"].map((name) => ({ name, description: name, parameters }));
const calls = fc.array(fc.record({ name: fc.constantFrom(...tools.map(({ name }) => name)), args }), {
  minLength: 1,
  maxLength: 3,
});

it.each(["hermes", "qwen-xml", "pythonic", "llama3", "gemma", "mistral", "json"])(
  "%s admits and reads back the calls that it writes, however they are split",
  (name) => {
    const format = formatNamed(name);
    const template = new ChatTemplate({});
    const builder = new GrammarBuilder();
    const start = GrammarCursor.start(
      builder.build(sequence(format.syntax.openers[0], format.grammar(tools, builder))),
    );
    const property = fc.property(calls, fc.nat(), (toolCalls, cut) => {
      const messages = [
        { role: "user", content: "Go" },
        { role: "assistant", content: "", toolCalls },
      ];
      const { segments } = format.render({ messages, tools, thinking: false }, template);
      const written = segments.find(({ kind }) => kind === "output").text;
      const at = cut % written.length;
      expect(readReply([written.slice(0, at), written.slice(at)], { format: name, tools })).toEqual({
        text: "",
        reasoning: "",
        calls: toolCalls.map((call) => ({ type: "call", ...call })),
      });
      expect(start.after(written).canEnd).toBe(true);
    });
    return fc.assert(property, { seed: 4, numRuns: 60 });
  },
);
