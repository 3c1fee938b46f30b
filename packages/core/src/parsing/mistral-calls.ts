import type { ToolSpec } from "../model/model.ts";
import { matchAt } from "../schema/literal.ts";
import { nameAlone, nameless, skipBroken } from "./broken-call.ts";
import type { CallSyntax, Reading } from "./call-syntax.ts";
import { callWith, readFencedJson, readJsonCalls } from "./json-calls.ts";

export const mistralOpener = "[TOOL_CALLS]";

const lead = /(?:\[TOOL_CALLS\])?\s*/y;
const toolName = /[^\s[\]{}<"'`]+/y;
const callId = /\s*\[CALL_ID\][\w-]*/y;
const argumentsStart = /\s*(?:\[ARGS\]|(?=\{))/y;
const nextCall = /\s*(?:\[TOOL_CALLS\]|<\/s>)/y;

/** Reads both `name[ARGS]{…}` and the older list of JSON calls. Neither has an end marker. */
export const mistralSyntax: CallSyntax = {
  openers: [mistralOpener],
  closers: ["</s>"],
  innerMarkers: ["[ARGS]", "[CALL_ID]"],
  bare: { starts: (tools) => tools.flatMap(({ name }) => [`${name}[ARGS]`, `${name}[CALL_ID]`]), read },
  read,
};

function read(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  return skipBroken(readBody(reply, start + matchAt(lead, reply, start).length, tools), reply, [
    mistralOpener,
  ]);
}

function readBody(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  if (/[[{`]/.test(reply.charAt(start))) return readJsonCalls(reply, start, tools);
  const name = matchAt(toolName, reply, start);
  if (!name) return nameless(reply, start);
  let at = start + name.length;
  at += matchAt(callId, reply, at).length;
  const marker = matchAt(argumentsStart, reply, at);
  at += marker.length;
  const closed = matchAt(nextCall, reply, at) !== "";
  if (reply[at] === "{" || (marker && !closed && at < reply.length))
    return callWith(name, readFencedJson(reply, at));
  return { events: [nameAlone(name, closed, tools)], end: at };
}
