import { GerbilError } from "../errors.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { Message, ToolCall } from "../model/message.ts";
import { withSystemPrompt } from "../model/system-messages.ts";
import type { JsonSchema } from "../schema/json-schema.ts";
import { isRecord } from "../schema/json-schema.ts";
import { readWholeLiteral } from "../schema/literal.ts";
import { pairResults } from "./pair-results.ts";

/** The input of a request: a user's message as text, or a whole conversation. */
export type Prompt = string | readonly Message[];

/** Far more than any context holds. Past it, tokenizing only to refuse would take seconds. */
const maxCharacters = 4_000_000;

/** Checks a prompt and returns its messages, with the system prompt in one message at the start. */
export function toMessages(prompt: Prompt, system: string | undefined): Message[] {
  const given: readonly unknown[] = typeof prompt === "string" ? [{ role: "user", content: prompt }] : prompt;
  if (!Array.isArray(given))
    throw new GerbilError("invalid_prompt", "A prompt is a string or a list of messages.");
  const messages = pairResults(withSystemPrompt(checkMessages(given), checkSystem(system)));
  if (messages.every(({ role }) => role === "system"))
    throw new GerbilError("invalid_prompt", "The prompt needs a message from the user.");

  const size = messages.reduce((sum, { role, content }) => sum + (role === "tool" ? 0 : content.length), 0);
  if (size > maxCharacters) {
    throw new GerbilError(
      "context_overflow",
      `The prompt has ${size} characters, and the limit is ${maxCharacters}. Shorten it.`,
    );
  }
  return messages;
}

export function checkSystem(system: string | undefined): string | undefined {
  if (system === undefined || typeof system === "string") return system;
  throw new GerbilError("invalid_option", "system must be text.");
}

export function checkMessages(messages: readonly unknown[]): Message[] {
  return messages.map(checkMessage);
}

function checkMessage(message: unknown, index: number): Message {
  const fail = (problem: string): never => {
    throw new GerbilError("invalid_prompt", `Message ${index} ${problem}.`);
  };
  if (!isRecord(message)) return fail("must be an object with a role and content");
  const { role, callId, toolCalls } = message;
  const content = message.content ?? (toolCalls ? "" : undefined);
  if (!["system", "user", "assistant", "tool"].includes(role as string)) {
    fail(`has the role ${JSON.stringify(role)}; use system, user, assistant or tool`);
  }
  if (typeof content !== "string") fail("needs text as its content");
  if (role === "tool" && typeof callId !== "string") fail("is a result, so it needs the callId of its call");
  if (
    toolCalls !== undefined &&
    !(Array.isArray(toolCalls) && toolCalls.every((call) => typeof call?.name === "string"))
  ) {
    fail("needs a list of { id, name, args } as its toolCalls");
  }
  const calls = (toolCalls as ToolCall[] | undefined)?.map((call) => ({
    ...call,
    args: replayedArgs(call.args),
  }));
  return { ...message, content, ...(calls && { toolCalls: calls }) } as Message;
}

/** Clients replay arguments as JSON text too, and a broken call as it was written. Chat templates need an object. */
function replayedArgs(args: unknown): unknown {
  const read = typeof args === "string" ? readWholeLiteral(args) : args;
  return isRecord(read) ? read : {};
}

/** The system prompt of a turn whose reply is held to a schema. */
export function withSchema(system: string | undefined, schema: JsonSchema | undefined): string | undefined {
  if (!schema) return system;
  // Shown a schema that names no field, a small model takes the schema's own keys for the answer's.
  const { type, additionalProperties = true, ...rest } = schema;
  const isAnyObject = type === "object" && additionalProperties === true && Object.keys(rest).length === 0;
  const request = isAnyObject
    ? "Reply with a JSON object."
    : `Reply with JSON that fits this schema: ${spacedJson(schema)}`;
  return [system, request].filter(Boolean).join("\n\n");
}
