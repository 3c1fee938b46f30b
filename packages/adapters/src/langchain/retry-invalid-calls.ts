import { GerbilError } from "@gerbil/core";
import { checkNumber } from "@gerbil/core/internal";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";

/** The shape of a middleware of `createAgent`, spelt out so that the `langchain` package is not needed. */
export interface InvalidCallsMiddleware {
  name: string;
  wrapModelCall<Request extends { messages: BaseMessage[] }>(
    request: Request,
    handler: (request: Request) => AIMessage | Promise<AIMessage>,
  ): Promise<AIMessage>;
}

/** Middleware for `createAgent`: a model whose calls were all refused is told why, and tries again. Then it throws. */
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
