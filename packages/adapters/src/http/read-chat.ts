import type { GenerateOptions, Message, ToolChoice } from "@gerbil/core";
import { isRecord, withoutUndefined } from "@gerbil/core/internal";
import { invalid, unsupported } from "./http-error.ts";
import type { Body } from "./read-body.ts";
import { readMessages } from "./read-messages.ts";

/** A chat completion request in Gerbil's terms. The engine checks the ranges of its options. */
export interface ChatRequest {
  messages: Message[];
  options: GenerateOptions;
  parallel: boolean;
  stream: boolean;
  streamUsage: boolean;
}

/** Fields that would change the answer and cannot be honoured, each with the JSON that asks for nothing. */
const neutral = {
  n: "1",
  logprobs: "false",
  top_logprobs: "0",
  logit_bias: "{}",
  frequency_penalty: "0",
  presence_penalty: "0",
  modalities: '["text"]',
  functions: "[]",
  function_call: '"none"',
  audio: undefined,
  web_search_options: undefined,
};

const seeds = 2 ** 32 - 1;

export function readChat(body: Body): ChatRequest {
  for (const [field, value] of Object.entries(neutral)) {
    if (field in body && JSON.stringify(body[field]) !== value)
      throw unsupported(field, field.startsWith("function") ? "Use tools and tool_choice" : undefined);
  }
  const { seed, reasoning_effort: effort } = body;
  const options = {
    maxTokens: body.max_completion_tokens ?? body.max_tokens,
    temperature: body.temperature,
    topP: body.top_p,
    topK: body.top_k,
    minP: body.min_p,
    repeatPenalty: body.repeat_penalty,
    // Clients send any 64-bit integer.
    seed: Number.isInteger(seed) ? Math.abs(seed as number) % seeds : seed,
    stop: body.stop,
    thinking: effort === undefined ? flag(body.chat_template_kwargs, "enable_thinking") : effort !== "none",
    tools: readTools(body.tools ?? []),
    toolChoice: readChoice(body.tool_choice),
    schema: readFormat(body.response_format),
  };
  const allowed = allowedTools(body.tool_choice, options.tools);
  return {
    messages: readMessages(body.messages),
    options: withoutUndefined({ ...options, tools: allowed }) as GenerateOptions,
    parallel: flag(body, "parallel_tool_calls") ?? true,
    stream: flag(body, "stream") ?? false,
    streamUsage: flag(body.stream_options, "include_usage") ?? false,
  };
}

function field(holder: unknown, name: string): unknown {
  return isRecord(holder) ? (holder[name] ?? undefined) : undefined;
}

function flag(holder: unknown, name: string): boolean | undefined {
  const value = field(holder, name);
  if (value === undefined || typeof value === "boolean") return value;
  throw invalid(name, "must be true or false");
}

function readTools(tools: unknown, at = "tools"): Body[] {
  if (!Array.isArray(tools)) throw invalid(at, "must be a list");
  return tools.map((tool, index) => {
    if (tool?.type !== "function" || !isRecord(tool.function))
      throw unsupported(`${at}[${index}]`, 'Only tools like { "type": "function", "function": … } are');
    const { name, description, parameters } = tool.function;
    return {
      name,
      description: description ?? "",
      parameters: parameters ?? { type: "object", properties: {} },
    };
  });
}

function readChoice(choice: unknown): ToolChoice | undefined {
  const mode = field(field(choice, "allowed_tools"), "mode") ?? choice;
  if (mode === undefined || mode === "auto" || mode === "none" || mode === "required") return mode;
  const name = field(field(choice, "function"), "name");
  if (typeof name === "string") return { name };
  throw invalid("tool_choice", 'must be "auto", "none", "required", a function or allowed_tools');
}

function allowedTools(choice: unknown, tools: Body[]): Body[] {
  const allowed = field(choice, "allowed_tools");
  if (!allowed) return tools;
  const at = "tool_choice.allowed_tools.tools";
  return readTools(field(allowed, "tools"), at).map(({ name }) => {
    const tool = tools.find((each) => each.name === name);
    if (!tool) throw invalid(at, `names ${JSON.stringify(name)}, which is not in tools`);
    return tool;
  });
}

function readFormat(format: unknown): object | undefined {
  const type = field(format, "type");
  if (format === undefined || type === "text") return undefined;
  if (type === "json_object") return { type: "object", additionalProperties: true };
  const schema = field(field(format, "json_schema"), "schema");
  if (type === "json_schema" && isRecord(schema)) return schema;
  throw invalid(
    "response_format",
    "must have the type text, json_object, or json_schema with json_schema.schema",
  );
}
