import type { Message } from "@gerbil/core";
import type { UseAgentChatResult } from "@gerbil/hooks";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { QuestionCard } from "./question-card.tsx";
import { type Line, Steps } from "./steps.tsx";

const suggestions = [
  "What's the weather in Paris?",
  "Roll a 20-sided die",
  "Make the page teal",
  "Order 3 pizzas",
];

function linesOf(message: Message): Line[] {
  if (message.role === "tool")
    return [{ kind: "tool_result", tool: "", result: message.content, isError: message.isError }];
  if (message.role !== "assistant") return [{ kind: "question", text: message.content }];
  const calls = (message.toolCalls ?? []).map(
    ({ name, args }): Line => ({ kind: "tool_call", tool: name, args }),
  );
  return [{ kind: "answer", text: message.content }, ...calls];
}

export function Conversation({
  chat,
  onSend,
  onClear,
}: {
  chat: UseAgentChatResult;
  onSend(prompt: string): void;
  onClear(): void;
}): ReactNode {
  const [draft, setDraft] = useState("");
  const [log, input] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const { messages, steps, streamingText, isRunning, question, error } = chat;
  const pending = isRunning && messages.at(-1)?.role === "user";
  const lines = [
    ...messages.flatMap(linesOf),
    ...(pending ? [...steps, { kind: "answer", text: streamingText } as const] : []),
  ];
  // biome-ignore lint/correctness/useExhaustiveDependencies: new text moves the end
  useEffect(
    () => void log.current?.scrollTo(0, log.current.scrollHeight),
    [lines.length, streamingText, question, error],
  );
  const send = (prompt: string): void => {
    if (!prompt.trim() || isRunning) return;
    onSend(prompt.trim());
    setDraft("");
    input.current?.focus();
  };

  return (
    <main className="chat card">
      <div
        className="log scroll"
        role="log"
        aria-label="Conversation"
        aria-busy={isRunning}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
        tabIndex={0}
        ref={log}
      >
        {lines.length === 0 && (
          <div className="welcome">
            <h2>Ask for something that a tool can do</h2>
            {suggestions.map((text) => (
              <button type="button" key={text} onClick={() => send(text)}>
                {text}
              </button>
            ))}
          </div>
        )}
        <Steps lines={lines} />
        {question && <QuestionCard key={question.id} question={question} onAnswer={chat.respond} />}
        {pending && !streamingText && !question && (
          <p className="working">{chat.isReady ? "Working…" : "Loading the model…"}</p>
        )}
        {error && (
          <p role="alert" className="step failed">
            {error}
          </p>
        )}
      </div>
      <form
        className="composer"
        onSubmit={(event) => {
          event.preventDefault();
          send(draft);
        }}
      >
        <input
          aria-label="Message"
          placeholder="Ask something…"
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
          ref={input}
        />
        <button type="button" className="primary" onClick={isRunning ? chat.stop : () => send(draft)}>
          {isRunning ? "Stop" : "Send"}
        </button>
        <button type="button" onClick={onClear}>
          Clear
        </button>
      </form>
    </main>
  );
}
