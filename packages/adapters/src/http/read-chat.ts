import type { GenerateOptions, Message } from "@gerbil/core";
import { isRecord, withoutUndefined } from "@gerbil/core/internal";
import { readArguments } from "../wire/shapes.ts";
import { ClientTools } from "./client-tools.ts";
import { invalid } from "./http-error.ts";
import { type Body, field, flag } from "./read-body.ts";
import { readMessages } from "./read-messages.ts";
import { readSettings } from "./read-settings.ts";
import { refuseUnsupported } from "./unsupported-fields.ts";

/** A chat completion request in Gerbil's terms. */
export interface ChatRequest {
  messages: Message[];
  options: GenerateOptions;
  tools: ClientTools;
  stream: boolean;
  streamUsage: boolean;
}

/** Claude Code opens its system prompt with this, also through a proxy. It changes in every request, and would void the cache. */
const billingLine = /^[ \t]*x-anthropic-billing-header:(?:(?:[ \t]*[\w-]+=[^;\s]*;?)+|.*)\s*/gim;

export function readChat(body: Body): ChatRequest {
  return readTurn(body, {
    schema: () => readSchema(body),
    messages: () => readMessages(body.messages, body.system),
  });
}

/** What the protocols have in common, under the names of Chat Completions. Each has its own way to give a schema and messages. */
export function readTurn(
  body: Body,
  read: { schema(): object | undefined; messages(tools: ClientTools): Message[] },
): ChatRequest {
  refuseUnsupported(body);
  const tools = new ClientTools().add(body.tools ?? [], "tools");
  const messages = read
    .messages(tools)
    .map((message) =>
      message.role === "system" ? { ...message, content: message.content.replace(billingLine, "") } : message,
    );
  const options = {
    ...readSettings(body),
    thinking: readThinking(body),
    ...tools.offered(body.tool_choice),
    parallelToolCalls: flag(body, "parallel_tool_calls"),
    schema: read.schema(),
  };
  return {
    messages,
    options: withoutUndefined(options) as GenerateOptions,
    tools,
    stream: flag(body, "stream") ?? false,
    streamUsage: flag(body.stream_options, "include_usage") ?? false,
  };
}

function readThinking(body: Body): boolean | undefined {
  const effort = body.reasoning_effort ?? field(body.reasoning, "effort") ?? field(body.thinking, "type");
  if (effort !== undefined) return effort !== "none" && effort !== "disabled";
  const { chat_template_kwargs: kwargs } = body;
  return (
    flag(kwargs, "enable_thinking") ??
    flag(kwargs, "thinking") ??
    flag(body, "enable_thinking") ??
    flag(body.reasoning, "enabled") ??
    flag(body, "think")
  );
}

const anyObject = { type: "object", additionalProperties: true };

/** The answer's schema, from `response_format` or the field of llama-server, vLLM or Ollama. */
function readSchema(body: Body): object | undefined {
  const own = readFormat(body.response_format, "response_format");
  const others = {
    json_schema: body.json_schema,
    guided_json: body.guided_json,
    response_schema: body.response_schema,
    format: body.format || undefined,
    "structured_outputs.json": field(body.structured_outputs, "json"),
  };
  const [[param, given] = [], second] = Object.entries(others).filter(([, value]) => value !== undefined);
  if (!param) return own;
  if (second || (own && own !== anyObject))
    throw invalid(param, `cannot be given beside ${second?.[0] ?? "response_format"}`);
  const schema = given === "json" ? anyObject : typeof given === "string" ? readArguments(given) : given;
  if (isRecord(schema)) return schema;
  throw invalid(param, "must be a JSON Schema");
}

export function readFormat(format: unknown, at: string): object | undefined {
  const type = field(format, "type");
  if (format === undefined || type === "text") return undefined;
  const schema = field(field(format, "json_schema"), "schema") ?? field(format, "schema");
  if (type === "json_object" && schema === undefined) return anyObject;
  if ((type === "json_schema" || type === "json_object") && isRecord(schema)) return schema;
  throw invalid(at, "must have the type text, json_object, or json_schema with a schema");
}
