import { expect, it } from "vitest";
import { GrammarCursor } from "../grammar/cursor.ts";
import { GrammarBuilder } from "../grammar/grammar.ts";
import { qwenXml } from "./qwen-xml.ts";

const properties = {
  day: { type: "string", format: "date" },
  note: { type: "string" },
  seats: { type: "integer", maximum: 9 },
};

it.each([
  [{ seats: 2, note: "a\nb", day: "2031-05-03" }, true],
  [{}, true],
  [{ day: "tomorrow" }, false],
  [{ seats: 10 }, false],
])("binds bare values by their schema, in any order: %j", (args, admitted) => {
  const builder = new GrammarBuilder();
  const grammar = builder.build(qwenXml.grammar([{ name: "book", parameters: { properties } }], builder));
  const blocks = Object.entries(args).map(([key, value]) => `<parameter=${key}>\n${value}\n</parameter>\n`);
  const call = `\n<function=book>\n${blocks.join("")}</function>\n</tool_call>`;
  expect(GrammarCursor.start(grammar).after(call).canEnd).toBe(admitted);
});
