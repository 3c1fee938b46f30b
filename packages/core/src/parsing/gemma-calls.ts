import type { ToolSpec } from "../model/model.ts";
import { matchAt, readKeywords, readLiteral } from "../schema/literal.ts";
import { nameAlone, nameless, skipBroken } from "./broken-call.ts";
import type { Reading } from "./call-syntax.ts";
import { callWith, readJsonCalls } from "./json-calls.ts";

const lead = /(?:<start_function_call>|<\|tool_call>)?\s*(?:call\s*:\s*)?/y;
const toolName = /[^\s(){}<>"'`]+\s*/y;

/** Reads `call:name{key:value}` from its opener, if it has one. */
export function readGemmaCall(
  reply: string,
  start: number,
  tools: readonly ToolSpec[],
  closers: readonly string[],
): Reading {
  const at = start + matchAt(lead, reply, start).length;
  return skipBroken(readBody(reply, at, tools, closers), reply, closers);
}

function readBody(
  reply: string,
  start: number,
  tools: readonly ToolSpec[],
  closers: readonly string[],
): Reading {
  if (/[{[]/.test(reply.charAt(start))) return readJsonCalls(reply, start, tools);
  const written = matchAt(toolName, reply, start);
  const [name, at] = [written.trim(), start + written.length];
  if (!name) return nameless(reply, at);
  if (reply[at] === "(") return callWith(name, readKeywords(reply, at));
  if (matchAt(/["{]|<escape>|<\|"\|>/y, reply, at)) return callWith(name, readLiteral(reply, at));
  const closed = closers.some((closer) => reply.startsWith(closer, at));
  return { events: [nameAlone(name, closed, tools)], end: at };
}
