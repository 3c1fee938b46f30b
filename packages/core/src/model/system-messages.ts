import type { Message } from "./message.ts";
import type { Model, ModelInfo, ModelRequest } from "./model.ts";

const isSystem = ({ role }: Message): boolean => role === "system";

/** How many system messages come before the conversation. */
export function leadingSystemCount(messages: readonly Message[]): number {
  const first = messages.findIndex((message) => !isSystem(message));
  return first < 0 ? messages.length : first;
}

/** The messages, with `system` and the system messages before the conversation joined into one. Later ones stay. */
export function withSystemPrompt(messages: readonly Message[], system?: string): Message[] {
  const count = leadingSystemCount(messages);
  // A run's own messages, sent back with the same `system`, must not say it twice.
  const texts = new Set([system, ...messages.slice(0, count).map(({ content }) => content)]);
  const content = [...texts].filter(Boolean).join("\n\n");
  const conversation = messages.slice(count);
  return content ? [{ role: "system", content }, ...conversation] : conversation;
}

/** The request with its later system messages moved into the system prompt, or the request itself if it has none. */
function withOneSystem(request: ModelRequest): ModelRequest {
  const { messages } = request;
  if (messages.findLastIndex(isSystem) <= 0) return request;
  const conversation = messages.filter((message) => !isSystem(message));
  return { ...request, messages: withSystemPrompt([...messages.filter(isSystem), ...conversation]) };
}

/** A model that is given at most one system message, which comes first. */
export function oneSystemModel<Info extends ModelInfo>(model: Model<Info>): Model<Info> {
  return {
    ...model,
    get info() {
      return model.info;
    },
    turn: (request, signal) => model.turn(withOneSystem(request), signal),
    countTokens: (request) => model.countTokens(withOneSystem(request)),
  };
}
