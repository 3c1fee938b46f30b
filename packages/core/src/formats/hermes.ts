import { sequence } from "../grammar/grammar.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { ToolSpec } from "../model/model.ts";
import { trainedMark } from "../model/trained-mark.ts";
import { skipBroken } from "../parsing/broken-call.ts";
import type { Reading } from "../parsing/call-syntax.ts";
import { readJsonCalls } from "../parsing/json-calls.ts";
import type { Format } from "./format.ts";
import { unorderedArguments } from "./grammar-parts.ts";
import { callClose, callOpen, taggedFormat } from "./tagged.ts";

/** Qwen3, Qwen2.5, Hermes, Granite 4, SmolLM3: `{"name": …, "arguments": …}` between `<tool_call>` tags. */
export const hermes: Format = {
  name: "hermes",
  suits: ({ source, showsTools }) =>
    source.includes(trainedMark) ||
    (showsTools && source.includes(callOpen) && /\\?"arguments\\?":/.test(source)) ||
    // Some copies of SmolLM3's template have lost the part about tools.
    (source.includes("named SmolLM") && source.includes("/no_think")),
  syntax: { openers: [callOpen], closers: [callClose], read: readHermesCall },
  ...taggedFormat(
    {
      write: ({ name, args }) => spacedJson({ name, arguments: args }),
      grammar: (tool, builder) =>
        sequence(
          `{"name": ${JSON.stringify(tool.name)}, "arguments": `,
          unorderedArguments(tool, builder),
          "}",
        ),
    },
    "\n",
  ),
};

export function readHermesCall(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  return skipBroken(readJsonCalls(reply, start + callOpen.length, tools), reply, [callClose]);
}
