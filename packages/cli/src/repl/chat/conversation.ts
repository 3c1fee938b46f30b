import type { Chat, ChatOptions, Engine, Message } from "@gerbil/core";

/** One history, which goes on across models and modes. */
export class Conversation {
  readonly #options: ChatOptions;
  /** All that was said before the current chat began. */
  #earlier: Message[] = [];
  #current: { chat: Chat; engine: Engine; withTools: boolean; inherited: number } | undefined;

  constructor(options: ChatOptions) {
    this.#options = options;
  }

  /** The chat for the next message. Without tools it hides earlier calls, which a small model would imitate as text. */
  chatOn(engine: Engine, withTools: boolean): Chat {
    const current = this.#current;
    if (current?.engine === engine && current.withTools === withTools) return current.chat;
    if (current) this.#earlier = [...this.#earlier, ...current.chat.history.slice(current.inherited)];
    const history = withTools ? this.#earlier : this.#earlier.filter(isTextMessage);
    const chat = engine.chat({ ...this.#options, history });
    this.#current = { chat, engine, withTools, inherited: history.length };
    return chat;
  }
}

function isTextMessage(message: Message): boolean {
  return message.role === "assistant" ? !message.toolCalls?.length : message.role !== "tool";
}
