import type { Call, Message } from "../model/message.ts";
import type { ToolSpec } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import { spelledOut } from "../search/terms.ts";

// A question spells out its call exactly, so the conversation alone says what a "yes" agrees to.

const opening = "Do you want me to ";
const question = new RegExp(`${opening}[^:]*: (.*)\\?$`);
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
  const members = spellMembers(args ?? {});
  return spellName(name) + (members && ` (${members})`);
}

function readCall(text: string): Call | undefined {
  const [, name = "", members = ""] = /^("(?:[^"\\]|\\.)*"|\S+)(?: \((.*)\))?$/.exec(text) ?? [];
  try {
    const json = `{${name}: {${members}}}`.replace(stringOrKey, (all, key) => (key ? `"${key}"` : all));
    const [[tool, args] = []] = Object.entries(JSON.parse(json));
    const call = { name: tool as string, args };
    return spellCall(call) === text ? call : undefined;
  } catch {
    return undefined;
  }
}

/** A question, on one line, whether a call is what the user meant. */
export function askWhether({ name, description }: ToolSpec, args: unknown): string {
  const [sentence = ""] = description.trim().split(/\.(?:\s|$)|[:\r\n]/);
  // "Sends a message" becomes "send a message".
  const action = sentence.replace(/^\p{L}+/u, (verb) => verb.toLowerCase().replace(/(?<=[^s])s$/, ""));
  const words = action.includes(" ") && action.length <= 80 ? action : spelledOut(name).replaceAll(":", " ");
  return `${opening}${words}: ${spellCall({ name, args })}?`;
}

/** The calls that the last lines of an answer ask about. */
export function askedCalls(answer: string): Call[] {
  const calls: Call[] = [];
  for (const line of answer.trimEnd().split(/\r?\n/).reverse()) {
    const call = readCall(question.exec(line)?.[1] ?? "");
    if (call) calls.unshift(call);
    if (!call || !line.startsWith(opening)) break;
  }
  return calls;
}

/**
 * The conversation with each confirmation as calls that did not run. Shown it as its own words, a small model parrots
 * it. A turn that has `raw` is shown as that, which holds only what the model wrote.
 */
export function withoutConfirmations(messages: readonly Message[]): Message[] {
  return messages.flatMap((message, at): Message[] => {
    const isGerbils = message.role === "assistant" && message.raw === undefined && !message.toolCalls?.length;
    const toolCalls = (isGerbils ? askedCalls(message.content) : []).map((call, index) => ({
      ...call,
      id: `asked_${at}_${index}`,
    }));
    if (toolCalls.length === 0) return [message];
    const content = `Error: Not run. The user was asked: ${message.content}`;
    return [
      { role: "assistant", content: "", toolCalls },
      ...toolCalls.map(({ id }): Message => ({ role: "tool", callId: id, content, isError: true })),
    ];
  });
}
