import type { ModelRequest } from "@gerbil/core";
import { NameMap } from "../tools/name-map.ts";

const defaultMaxTokens = 1024;

/** Covers the history too, whose calls may be to tools that are no longer offered. */
export function namesIn({ tools, messages }: ModelRequest): NameMap {
  const calls = messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  return new NameMap([...new Set([...tools, ...calls].map(({ name }) => name))]);
}

/** The request as it is sent. Many servers ignore a named choice, and all take "required" with that one tool. */
export function narrowed(request: ModelRequest): ModelRequest {
  const { tools, toolChoice } = request;
  return typeof toolChoice === "string"
    ? request
    : { ...request, tools: tools.filter(({ name }) => name === toolChoice.name), toolChoice: "required" };
}

/** The body of a chat completion, apart from its messages. The reply may take up to `room` tokens. */
export function requestBody(
  { tools, toolChoice, schema, thinking, stop, sampling }: ModelRequest,
  names: NameMap,
  room: number,
): Record<string, unknown> {
  return {
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, parameters }) => ({
        type: "function",
        function: { name: names.outer(name), description, parameters: { ...parameters, type: "object" } },
      })),
      tool_choice: toolChoice,
    }),
    ...(schema && { response_format: { type: "json_schema", json_schema: { name: "answer", schema } } }),
    ...(stop.length > 0 && { stop }),
    max_tokens: Math.min(sampling.maxTokens ?? defaultMaxTokens * (thinking ? 2 : 1), room),
    // Greedy thinking loops, so there the server's own default holds.
    temperature: sampling.temperature ?? (thinking ? undefined : 0),
    top_p: sampling.topP,
    top_k: sampling.topK,
    min_p: sampling.minP,
    seed: sampling.seed,
    presence_penalty: sampling.presencePenalty,
    // llama-server's name, and vLLM's.
    repeat_penalty: sampling.repeatPenalty,
    repetition_penalty: sampling.repeatPenalty,
    chat_template_kwargs: { enable_thinking: thinking },
    // Ollama and LM Studio read only this.
    reasoning_effort: thinking ? undefined : "none",
    stream: true,
    stream_options: { include_usage: true },
  };
}
