import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { formatNamed } from "../formats/formats.ts";
import { parseToolCalls } from "../index.ts";
import { ReplyReader } from "./reply-reader.ts";

// The cases are model-labelled.
const cases = readFileSync(new URL("../../test/tool-call-outputs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ format }) => ["hermes", "qwen-xml", "json"].includes(format));

function read(pieces, { format, tools }) {
  const reader = new ReplyReader(formatNamed(format).syntax, { tools, stop: [] });
  const events = [...pieces.flatMap((piece) => reader.push(piece)), ...reader.finish(false)];
  const said = (kind) => events.map(({ type, text }) => (type === kind ? text : "")).join("");
  return {
    text: said("text"),
    reasoning: said("reasoning"),
    calls: events.filter((event) => !("text" in event)),
  };
}

describe.each(cases)("$id", (each) => {
  it("is read rightly", () => {
    const { calls, errors, text } = parseToolCalls(each.output, each);
    expect({ calls, malformed: errors.length > 0 }).toEqual(each.expect);
    expect(text).not.toMatch(/tool_call|function[=_]|think>|TOOL_CALLS|"arguments"|"params"/);
  });

  it("is read the same however it is split", () => {
    const { output } = each;
    const whole = read([output], each);
    expect(read([...output], each)).toEqual(whole);
    for (let at = 1; at < output.length; at++)
      expect(read([output.slice(0, at), output.slice(at)], each)).toEqual(whole);
  });
});
