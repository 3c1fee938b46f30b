import type { AgentTool } from "@gerbil/core";
import type { Correction } from "@gerbil/core/internal";
import type { UseAgentChatResult } from "@gerbil/hooks";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Activity } from "../activity.tsx";
import { Composer } from "../composer.tsx";
import { CorrectionDialog } from "../corrections/correction-dialog.tsx";
import type { Corrections } from "../corrections/use-corrections.ts";
import type { TracedMessage } from "../trace/use-trace.ts";
import { ExchangeView } from "./exchange-view.tsx";
import { type Exchange, exchangesOf, proposedIn } from "./exchanges.ts";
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
  const [log, input] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const { messages, steps, streamingText, isRunning, question, error } = chat;
  const exchanges = exchangesOf(chat, traced);
  // biome-ignore lint/correctness/useExhaustiveDependencies: new text moves the end
  useEffect(
    () => void log.current?.scrollTo(0, log.current.scrollHeight),
    [messages.length, steps.length, streamingText, question, error, isRunning, exchanges.at(-1)?.ending],
  );
  // The chat shows a failure, and the message comes back to be sent again.
  const send = (prompt: string): void => void chat.run(prompt).catch(() => setDraft((now) => now || prompt));
  const correctionOf = ({ prompt }: Exchange): Correction["calls"] | undefined =>
    corrections.all.find((each) => each.prompt === prompt)?.calls;
  const respond = (answer: unknown): Promise<void> => {
    // The question's buttons are about to go.
    input.current?.focus();
    return chat.respond(answer);
  };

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
            corrected={correctionOf(exchange)}
            onCorrect={tools.length > 0 ? () => setCorrecting(exchange) : undefined}
            onResend={isRunning ? undefined : () => send(exchange.prompt)}
          />
        ))}
        {question && <QuestionCard key={question.id} question={question} onAnswer={respond} />}
        {isRunning && !streamingText && !question && <Activity agent={chat} />}
        {error && (
          <p role="alert" className="step failed">
            {error}
          </p>
        )}
        {!isRunning && <Suggestions sent={exchanges.map(({ prompt }) => prompt)} onSend={send} />}
      </div>
      <Composer
        input={input}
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
          prompt={correcting.prompt}
          calls={correctionOf(correcting) ?? proposedIn(correcting)}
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
