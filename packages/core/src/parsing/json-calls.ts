import type { OutputEvent, ToolSpec } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import { cutOff, type Literal, matchAt, readLiteral, readWholeLiteral } from "../schema/literal.ts";
import type { BareSyntax, Reading } from "./call-syntax.ts";

const nameKeys = ["name", "tool"];
const argumentKeys = ["arguments", "params", "parameters", "args"];
const fenceOpen = /\s*(?:```(?:json)?)?/y;
const fenceClose = /\s*```/y;

/** Any format's marker, or a fence. It shows that the reply was not cut off before it. */
const marker = /<[/|]?\w+\|?>|\[TOOL_CALLS\]|```/y;
const spareBrackets = /(?:\s*[}\]]){0,3}\s*/y;

const firstKeys = [...nameKeys, ...argumentKeys, "function", "type", "id"];
const writtenName = /["'](?:name|tool)["']\s*:\s*["']([^"']*)(["']?)/;
const writtenArguments = new RegExp(`["'](?:${argumentKeys.join("|")})["']\\s*:`);

/** A JSON call without its format's markers. */
export const bareJson: BareSyntax = {
  starts: () =>
    ["{", "[{"].flatMap((bracket) =>
      firstKeys.flatMap((key) => [`${bracket}"${key}"`, `${bracket}'${key}'`]),
    ),
  read: readBareCalls,
};

/** The irregular ways in which a JSON call with this first key starts. */
export function jsonOpeners(key: string): string[] {
  return [`[{"${key}"`, `{'${key}'`, ...[" ", "\n", "\n  ", "\n    "].map((space) => `{${space}"${key}"`)];
}

/** Reads a JSON call, or a list of them, where a marker has announced one. */
export function readJsonCalls(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  const literal = readFencedJson(reply, start, readWrapper);
  if ("value" in literal)
    return { events: itemsOf(literal.value).map((call) => toEvent(call, tools)), end: literal.end };
  const name = writtenName.exec(reply.slice(start, literal.end))?.[1];
  return { events: [{ type: "malformed-call", name, problem: literal.problem }], end: literal.end };
}

/** Reads JSON that no marker announced. Unless it is plainly meant as a call, it is text. */
export function readBareCalls(reply: string, start: number, tools: readonly ToolSpec[]): Reading {
  const literal = readFencedJson(reply, start, readWrapper);
  const text = reply.slice(start, literal.end);
  const asText: Reading = { events: [{ type: "text", text }], end: literal.end };
  const offered = (name: unknown): boolean => tools.some((tool) => tool.name === name);
  if ("value" in literal) {
    // An object with a description is a tool's definition.
    const isCall = (item: unknown): boolean =>
      isRecord(item) &&
      typeof pick(item, nameKeys) === "string" &&
      !("description" in item) &&
      (pick(item, argumentKeys) !== undefined || offered(pick(item, nameKeys)));
    return itemsOf(literal.value).every(isCall) ? readJsonCalls(reply, start, tools) : asText;
  }
  const [, name, closed] = writtenName.exec(text) ?? [];
  const cutInName =
    literal.problem === cutOff && !closed && tools.some((tool) => tool.name.startsWith(name ?? ""));
  const meant = cutInName || offered(name) || (name !== undefined && writtenArguments.test(text));
  // Nothing marks where a broken call ends, so the rest of the reply belongs to it.
  return meant ? { ...readJsonCalls(reply, start, tools), end: reply.length } : asText;
}

/** The call whose arguments were read as this literal, which may hold them encoded once more. */
export function callWith(name: string, literal: Literal): Reading {
  const { end } = literal;
  if ("problem" in literal)
    return { events: [{ type: "malformed-call", name, problem: literal.problem }], end };
  return { events: [toEvent({ name, arguments: literal.value }, [])], end };
}

/** Reads one JSON value, which may stand in a code fence. */
export function readFencedJson(
  reply: string,
  start: number,
  read: typeof readLiteral = readLiteral,
): Literal {
  const opening = matchAt(fenceOpen, reply, start);
  const literal = read(reply, start + opening.length);
  return opening.trim()
    ? { ...literal, end: literal.end + matchAt(fenceClose, reply, literal.end).length }
    : literal;
}

/**
 * Reads the object or list around a call's arguments. Its own closing brackets may be miscounted if the arguments
 * are closed and a marker or the list's end follows, since no value can then have been lost.
 */
function readWrapper(reply: string, start: number): Literal {
  const literal = readLiteral(reply, start);
  const { end } = literal;
  if ("value" in literal) {
    const spare = matchAt(spareBrackets, reply, end);
    return matchAt(marker, reply, end + spare.length)
      ? { ...literal, end: end + spare.trimEnd().length }
      : literal;
  }
  const written = reply.slice(start, end).trimEnd();
  const endsList = reply[end] === "]";
  if (!/["'}]$/.test(written) || !(endsList || matchAt(marker, reply, end))) return literal;
  for (const missing of endsList ? ["}]"] : ["}", "]", "}]"]) {
    const value = readWholeLiteral(written + missing);
    const last = itemsOf(value).at(-1);
    if (isRecord(last) && pick(last, argumentKeys) !== undefined)
      return { value, end: end + Number(endsList) };
  }
  return literal;
}

/** The calls of a list or a single one, each out of OpenAI's `function` wrapper. */
function itemsOf(value: unknown): unknown[] {
  return [value].flat().map((item) => (isRecord(item) && isRecord(item.function) ? item.function : item));
}

function pick(call: Record<string, unknown>, keys: readonly string[]): unknown {
  return keys.map((key) => call[key]).find((value) => value !== undefined);
}

function toEvent(call: unknown, tools: readonly ToolSpec[]): OutputEvent {
  const name = isRecord(call) ? pick(call, nameKeys) : undefined;
  if (!isRecord(call) || typeof name !== "string")
    return { type: "malformed-call", problem: "it names no tool" };
  const written = pick(call, argumentKeys);
  const strays = Object.keys(call).filter(
    (key) => ![...nameKeys, ...argumentKeys, "id", "type"].includes(key),
  );
  // A bracket that closes too early leaves an argument outside, and the call would run without it.
  const { properties = {} } = tools.find((tool) => tool.name === name)?.parameters ?? {};
  if (strays.some((key) => written === undefined || Object.hasOwn(properties, key))) {
    return { type: "malformed-call", name, problem: "its arguments are not inside an object of their own" };
  }
  const args = typeof written === "string" ? readWholeLiteral(written || "{}") : (written ?? {});
  return isRecord(args)
    ? { type: "call", name, args }
    : { type: "malformed-call", name, problem: "its arguments are not an object" };
}
