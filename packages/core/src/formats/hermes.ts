import { sequence } from "../grammar/grammar.ts";
import { JsonGrammar, spacedJson } from "../grammar/json-grammar.ts";
import type { Reading } from "../parsing/call-syntax.ts";
import { readJsonCalls } from "../parsing/json-calls.ts";
import type { Format } from "./format.ts";
import { callClose, callOpen, endOfBrokenCall, taggedFormat } from "./tagged.ts";

/** Qwen3, Qwen2.5, Hermes, Granite 4: `{"name": …, "arguments": …}` between `<tool_call>` tags. */
export const hermes: Format = {
  name: "hermes",
  suits: ({ source, showsTools }) =>
    showsTools && source.includes(callOpen) && /\\?"arguments\\?":/.test(source),
  syntax: { openers: [callOpen], closers: [callClose], read: (reply, start) => readHermesCall(reply, start) },
  ...taggedFormat({
    write: ({ name, args }) => spacedJson({ name, arguments: args }),
    grammar: ({ name, parameters }, builder) =>
      sequence(
        `{"name": ${JSON.stringify(name)}, "arguments": `,
        new JsonGrammar(builder, parameters).arguments(),
        "}",
      ),
  }),
};

export function readHermesCall(reply: string, start: number): Reading {
  const { events, end } = readJsonCalls(reply, start + callOpen.length);
  return { events, end: events.some(({ type }) => type !== "call") ? endOfBrokenCall(reply, end) : end };
}
