import { type ReactNode, useEffect, useRef } from "react";
import type { TraceEntry } from "./use-trace.ts";

const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

export function Trace({ entries }: { entries: readonly TraceEntry[] }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new entry moves the end
  useEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [entries]);
  if (entries.length === 0)
    return <p className="hint">Turns, calls and results appear here as they happen.</p>;
  return (
    <ol className="trace scroll" aria-label="Trace" ref={list}>
      {[...entries.entries()].map(([place, { kind, title, detail, ms }]) => (
        <li key={place} className={kind}>
          <b>{title}</b>
          {ms !== undefined && <time>{duration(ms)}</time>}
          {detail && <code>{detail}</code>}
        </li>
      ))}
    </ol>
  );
}
