import { Fragment, type ReactNode, useEffect, useRef } from "react";
import { Decision, reveal } from "./decision.tsx";
import type { TraceEntry } from "./entries.ts";
import type { TracedMessage } from "./use-trace.ts";

const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

export function Trace({ messages }: { messages: readonly TracedMessage[] }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new entry moves the end
  useEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [messages]);
  if (messages.length === 0)
    return <p className="hint">Turns, decisions, calls and results appear here as they happen.</p>;
  return (
    <>
      <p className="hint">
        Reading includes the prompt, the weighing of tools, and text that a grammar forced.
      </p>
      <ol className="trace scroll" aria-label="Trace" ref={list}>
        {[...messages.entries()].map(([place, { prompt, entries }]) => (
          <Fragment key={place}>
            <li className="request">
              <b>{prompt}</b>
            </li>
            {[...entries.entries()].map(([step, entry]) => (
              <Entry key={step} {...entry} />
            ))}
          </Fragment>
        ))}
      </ol>
    </>
  );
}

function Entry({ kind, title, details = [], ms, decision }: TraceEntry): ReactNode {
  return (
    <li className={kind}>
      {decision ? (
        <details onToggle={reveal}>
          <summary>{title}</summary>
          <Decision decision={decision} />
        </details>
      ) : (
        <b>{title}</b>
      )}
      {ms !== undefined && <time>{duration(ms)}</time>}
      {details.map((detail) => (
        <code key={detail}>{detail}</code>
      ))}
    </li>
  );
}
