import type { OutputEvent, ToolSpec } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import type { Reading } from "./call-syntax.ts";
import { type Literal, matchAt, readLiteral, readWholeLiteral } from "./literal.ts";

const nameKeys = ["name", "tool"];
const argumentKeys = ["arguments", "params", "parameters", "args"];
const fenceOpen = /\s*(?:```(?:json)?)?/y;
const fenceClose = /\s*```/y;

/** How a reply starts, white space aside, when it is a JSON call without its format's markers. */
export const bareCallStarts: readonly string[] = ["", "```", "```json"].flatMap((fence) =>
  ["{", "[{"].flatMap((bracket) => nameKeys.map((key) => `${fence}${bracket}"${key}"`)),
);

/** Reads a JSON call, or a list of them, where a marker has announced one. */
export function readJsonCalls(reply: string, start: number): Reading {
  const literal = readFencedJson(reply, start);
  if ("value" in literal) return { events: [literal.value].flat().map(toEvent), end: literal.end };
  const name = /"(?:name|tool)"\s*:\s*"([^"]+)"/.exec(reply.slice(start, literal.end))?.[1];
  return { events: [{ type: "malformed-call", name, problem: literal.problem }], end: literal.end };
}

/** Reads JSON that no marker announced. Unless it is plainly meant as a call, it is text. */
export function readBareCalls(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  const literal = readFencedJson(reply, start);
  const offered = (name: unknown): boolean => tools.some((tool) => tool.name === name);
  const isCall = (item: unknown): boolean =>
    isRecord(item) &&
    typeof pick(item, nameKeys) === "string" &&
    (pick(item, argumentKeys) !== undefined || offered(pick(item, nameKeys)));
  const reading = readJsonCalls(reply, start);
  const meant =
    "value" in literal
      ? [literal.value].flat().every(isCall)
      : reading.events.some((event) => "name" in event && offered(event.name));
  if (!meant) return { events: [{ type: "text", text: reply.slice(start, literal.end) }], end: literal.end };
  // Nothing marks where a broken call ends, so the rest of the reply belongs to it.
  return "value" in literal ? reading : { ...reading, end: reply.length };
}

/** Reads one JSON value, which may stand in a code fence. */
export function readFencedJson(reply: string, start: number): Literal {
  const opening = matchAt(fenceOpen, reply, start);
  const literal = readLiteral(reply, start + opening.length);
  return opening.trim()
    ? { ...literal, end: literal.end + matchAt(fenceClose, reply, literal.end).length }
    : literal;
}

function pick(call: Record<string, unknown>, keys: readonly string[]): unknown {
  return keys.map((key) => call[key]).find((value) => value !== undefined);
}

function toEvent(call: unknown): OutputEvent {
  const name = isRecord(call) ? pick(call, nameKeys) : undefined;
  if (!isRecord(call) || typeof name !== "string")
    return { type: "malformed-call", problem: "it names no tool" };
  const written = pick(call, argumentKeys);
  if (written === undefined && Object.keys(call).some((key) => ![...nameKeys, "id", "type"].includes(key))) {
    return { type: "malformed-call", name, problem: "its arguments are not inside an object of their own" };
  }
  const args = typeof written === "string" ? readWholeLiteral(written || "{}") : (written ?? {});
  return isRecord(args)
    ? { type: "call", name, args }
    : { type: "malformed-call", name, problem: "its arguments are not an object" };
}
