import type { AgentTool } from "@gerbil/core";
import type { UseAgentChatResult } from "@gerbil/hooks";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Activity } from "../activity.tsx";
import { Composer } from "../composer.tsx";
import { CorrectionDialog } from "../corrections/correction-dialog.tsx";
import type { Corrections } from "../corrections/use-corrections.ts";
import type { TracedMessage } from "../trace/use-trace.ts";
import { ExchangeView } from "./exchange-view.tsx";
import { type Exchange, exchangesOf } from "./exchanges.ts";
import { QuestionCard } from "./question-card.tsx";
import { Suggestions } from "./suggestions.tsx";

export function Conversation({
  chat,
  traced,
  tools,
  corrections,
}: {
  chat: UseAgentChatResult;
  traced: readonly TracedMessage[];
  tools: readonly AgentTool[];
  corrections: Corrections;
}): ReactNode {
  const [draft, setDraft] = useState("");
  const [correcting, setCorrecting] = useState<Exchange>();
  const log = useRef<HTMLDivElement>(null);
  const { messages, steps, streamingText, isRunning, question, error } = chat;
  const exchanges = exchangesOf(chat, traced);
  // biome-ignore lint/correctness/useExhaustiveDependencies: new text moves the end
  useEffect(
    () => void log.current?.scrollTo(0, log.current.scrollHeight),
    [messages.length, steps.length, streamingText, question, error, isRunning],
  );
  // The chat shows a failure, and the message comes back to be sent again.
  const send = (prompt: string): void => void chat.run(prompt).catch(() => setDraft((now) => now || prompt));

  return (
    <section className="chat card" aria-label="Chat">
      <div className="heading">
        <h2>Chat</h2>
        <button type="button" onClick={chat.reset}>
          Clear
        </button>
      </div>
      <div
        className="log scroll"
        role="log"
        aria-label="Conversation"
        aria-busy={isRunning}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
        tabIndex={0}
        ref={log}
      >
        {exchanges.map((exchange) => (
          <ExchangeView
            key={exchange.place}
            exchange={exchange}
            onCorrect={() => setCorrecting(exchange)}
            onResend={isRunning ? undefined : () => send(exchange.prompt)}
          />
        ))}
        {question && <QuestionCard key={question.id} question={question} onAnswer={chat.respond} />}
        {isRunning && !streamingText && !question && <Activity agent={chat} />}
        {error && (
          <p role="alert" className="step failed">
            {error}
          </p>
        )}
        {!isRunning && <Suggestions sent={exchanges.map(({ prompt }) => prompt)} onSend={send} />}
      </div>
      <Composer
        label="Message"
        action="Send"
        value={draft}
        isRunning={isRunning}
        onChange={setDraft}
        onSend={(prompt) => {
          setDraft("");
          send(prompt);
        }}
        onStop={chat.stop}
      />
      {correcting && (
        <CorrectionDialog
          exchange={correcting}
          tools={tools}
          onSave={(calls) =>
            corrections.add({
              prompt: correcting.prompt,
              calls,
              history: messages.slice(0, correcting.place),
            })
          }
          onResend={isRunning ? undefined : () => send(correcting.prompt)}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </section>
  );
}
