import type { Call, Message } from "../model/message.ts";
import { isRecord } from "../schema/json-schema.ts";
import { feedback, refusedTurn } from "./feedback.ts";

// A question spells out its calls exactly, so the conversation alone says what a "yes" agrees to.

const bullet = "\n• ";
const plainName = /^[\p{L}_][\p{L}\d_.-]*$/u;
const stringOrKey = /"(?:[^"\\]|\\.)*"|([\p{L}_][\p{L}\d_.-]*)(?=: )/gu;

/** As JSON, with no character that could hide or reorder another. */
function quoted(value: unknown): string {
  return JSON.stringify(value ?? null).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (char) =>
    char.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

const spellName = (name: string): string => (plainName.test(name) ? name : quoted(name));

function spellMembers(record: object): string {
  return Object.entries(record)
    .map(([key, item]) => `${spellName(key)}: ${spell(item)}`)
    .join(", ");
}

function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  return isRecord(value) ? `{${spellMembers(value)}}` : quoted(value);
}

function spellCall({ name, args }: Call): string {
  const members = spellMembers(args as object);
  return spellName(name) + (members && ` (${members})`);
}

function readCall(line: string): Call | undefined {
  const [, name = "", members = ""] = /^("(?:[^"\\]|\\.)*"|\S+)(?: \((.*)\))?$/s.exec(line) ?? [];
  try {
    const json = `{${name}: {${members}}}`.replace(stringOrKey, (text, key) => (key ? `"${key}"` : text));
    const [[tool, args] = []] = Object.entries(JSON.parse(json));
    const call = { name: tool as string, args };
    return spellCall(call) === line ? call : undefined;
  } catch {
    return undefined;
  }
}

/** The question that puts calls to the user. */
export function confirmationOf(calls: readonly Call[], confirm: string): string {
  return [confirm, ...calls.map(spellCall)].join(bullet);
}

/** The calls that a message ends by asking about, and its text before the question. */
export function askedIn(
  message: Message | undefined,
  confirm: string,
): { calls: Call[]; before: string } | undefined {
  if (message?.role !== "assistant" || message.toolCalls?.length) return undefined;
  const text = message.content.replaceAll("\r\n", "\n");
  const at = text.lastIndexOf(confirm + bullet);
  if (at < 0) return undefined;
  const calls = text
    .slice(at + confirm.length + bullet.length)
    .trimEnd()
    .split(bullet)
    .map(readCall);
  return calls.includes(undefined) ? undefined : { calls: calls as Call[], before: text.slice(0, at).trim() };
}

/** The conversation with each question as the calls that it asked about. Shown the question, a model would parrot it. */
export function withoutConfirmations(messages: readonly Message[], confirm: string): Message[] {
  let count = 0;
  return messages.flatMap((message) => {
    const asked = askedIn(message, confirm);
    const calls = asked?.calls.map((call) => ({ ...call, feedback: feedback.waiting }));
    return calls ? refusedTurn(calls, `asked${++count}`, { content: asked?.before }) : message;
  });
}
