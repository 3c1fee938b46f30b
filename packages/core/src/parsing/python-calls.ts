import type { OutputEvent, ToolSpec } from "../model/model.ts";
import { matchAt, readKeywords } from "../schema/literal.ts";
import { nameAlone, nameless, skipBroken } from "./broken-call.ts";
import type { BareSyntax, Reading } from "./call-syntax.ts";
import { callWith, readJsonCalls } from "./json-calls.ts";

const jsonStart = /\s*(?:```json|(?:\[\s*)?\{)/y;
const listStart = /\s*(?:\[\s*)?/y;
const toolName = /[^\s()[\]{}<>,"'`]+\s*/y;
const comma = /\s*,\s*/y;
const listEnd = /\s*\]/y;
const lineEnd = /[ \t]*(?:$|[\r\n;`<])/y;

/** Reads `[f(a=1), g()]`, with or without the square brackets. Asked for JSON, the same models write that instead. */
export function readPythonCalls(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  if (matchAt(jsonStart, reply, start)) return readJsonCalls(reply, start, tools);
  const events: OutputEvent[] = [];
  const opening = matchAt(listStart, reply, start);
  let at = start + opening.length;
  while (reply[at] !== "]") {
    const { events: read, end } = readCall(reply, at, tools);
    events.push(...read);
    if (read[0]?.type !== "call") return { events, end };
    const more = opening.includes("[") ? matchAt(comma, reply, end) : "";
    at = end + more.length;
    if (!more) break;
  }
  return { events, end: at + matchAt(listEnd, reply, at).length };
}

function readCall(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  const written = matchAt(toolName, reply, start);
  const at = start + written.length;
  if (!written) return nameless(reply, at);
  if (reply[at] === "(") return callWith(written.trim(), readKeywords(reply, at));
  return { events: [nameAlone(written.trim(), /[\],]/.test(reply.charAt(at)), tools)], end: at };
}

/** Python calls to offered tools, without markers. */
export const barePython: BareSyntax = {
  starts: (tools) => tools.flatMap(({ name }) => [`[${name}(`, `${name}(`]),
  read(reply, start, tools) {
    const reading = readPythonCalls(reply, start, tools);
    const { events, end } = reading;
    const listed = reply[start] === "[";
    const broken = events.some(({ type }) => type !== "call");
    lineEnd.lastIndex = end;
    // "get_time() tells the time" is an answer.
    const meant = listed || (broken ? end >= reply.length : lineEnd.test(reply));
    return meant
      ? skipBroken(reading, reply, [])
      : { events: [{ type: "text", text: reply.slice(start, end) }], end };
  },
};
