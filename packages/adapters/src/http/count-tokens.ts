import { countTokens } from "@gerbil/core/internal";
import { withUserMessage } from "../call-or-answer.ts";
import type { Exchange } from "./exchange.ts";
import type { ChatRequest } from "./read-chat.ts";

/** Answers how many tokens a request's prompt has, beside `fields`. Nothing is generated. */
export function inputTokens(
  { messages, options }: ChatRequest,
  exchange: Exchange,
  fields: object = {},
): Promise<Response> {
  return exchange.withEngine(async (engine, signal) => {
    const count = await countTokens(engine, withUserMessage(messages), { ...options, signal });
    return Response.json({ ...fields, input_tokens: count });
  });
}
