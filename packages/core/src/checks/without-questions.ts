import type { Message } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import { asksForValue } from "./ask.ts";
import { askedCalls } from "./confirmation.ts";

/**
 * The request without the turns that end in a question of Gerbil's, which a small model would parrot. The user's reply
 * continues the message before it. A turn that has `raw` is the model's own.
 */
export function withoutQuestions(request: ModelRequest): ModelRequest {
  const isQuestion = (message: Message | undefined): boolean =>
    message?.role === "assistant" &&
    message.raw === undefined &&
    !message.toolCalls?.length &&
    (askedCalls(message.content).length > 0 || asksForValue(message.content, request.tools));
  const messages: Message[] = [];
  for (const message of request.messages) {
    const isReply = message.role === "user" && isQuestion(messages.at(-1));
    if (isReply) messages.pop();
    const asked = isReply && messages.at(-1)?.role === "user" && messages.pop();
    messages.push(asked ? { ...message, content: `${asked.content}\n\n${message.content}` } : message);
  }
  return { ...request, messages };
}
