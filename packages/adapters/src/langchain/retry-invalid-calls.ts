import { GerbilError } from "@gerbil/core";
import { checkNumber } from "@gerbil/core/internal";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";

/**
 * The middleware that `retryInvalidCalls` returns. Its type is declared here so that the `langchain` package
 * is not needed.
 */
export interface InvalidCallsMiddleware {
  /** The name of the middleware. */
  name: string;
  /** Calls the model, and calls it again while all of its tool calls are invalid. */
  wrapModelCall<Request extends { messages: BaseMessage[] }>(
    request: Request,
    handler: (request: Request) => AIMessage | Promise<AIMessage>,
  ): Promise<AIMessage>;
}

/**
 * Creates middleware for LangChain's `createAgent`. If all calls of a reply are invalid, it tells the model
 * why and tries again. After `maxRetries` retries, 2 by default, it throws `invalid_output`.
 */
export function retryInvalidCalls({ maxRetries = 2 }: { maxRetries?: number } = {}): InvalidCallsMiddleware {
  checkNumber("maxRetries", maxRetries, { min: 0, whole: true });
  return {
    name: "GerbilRetryInvalidCalls",
    async wrapModelCall(request, handler) {
      let { messages } = request;
      for (let retries = 0; ; retries++) {
        const reply = await handler({ ...request, messages });
        const refused = (reply.invalid_tool_calls ?? []).map(
          ({ id = "", name = "unknown", args, error }) => ({
            call: { id, name, args: {} },
            // In a streamed reply, LangChain replaces `error` with words of its own.
            reason: args ?? error ?? "",
          }),
        );
        if (refused.length === 0 || reply.tool_calls?.length) return reply;
        if (retries === maxRetries)
          throw new GerbilError("invalid_output", `The model made no valid call. ${refused[0]?.reason}`);
        messages = [
          ...messages,
          new AIMessage({ content: reply.text, tool_calls: refused.map(({ call }) => call) }),
          ...refused.map(
            ({ call, reason }) =>
              new ToolMessage({ tool_call_id: call.id, content: reason, status: "error" }),
          ),
        ];
      }
    },
  };
}
