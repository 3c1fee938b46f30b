import type { AgentEvent, PromptEvent } from "@gerbil/core";
import { useRef, useState } from "react";

export interface TraceEntry {
  kind: "request" | "turn" | "call" | "result" | "failed";
  title: string;
  detail: string;
  ms?: number;
}

interface Tracer {
  entries: TraceEntry[];
  /** Those of the newest request. */
  prompts: PromptEvent[];
  begin(prompt: string): void;
  record(event: AgentEvent): void;
  fail(error: Error): void;
  clear(): void;
}

export function useTrace(): Tracer {
  const [entries, setEntries] = useState<TraceEntry[]>([]);
  const [prompts, setPrompts] = useState<PromptEvent[]>([]);
  const lastEntryAt = useRef(0);
  const add = (entry: Omit<TraceEntry, "ms">, timed: boolean): void => {
    const now = performance.now();
    const ms = timed ? now - lastEntryAt.current : undefined;
    lastEntryAt.current = now;
    setEntries((earlier) => [...earlier, { ...entry, ms }]);
  };
  return {
    entries,
    prompts,
    begin(prompt) {
      setPrompts([]);
      add({ kind: "request", title: prompt, detail: "" }, false);
    },
    record(event) {
      if (event.type === "prompt") {
        setPrompts((earlier) => [...earlier, event]);
      } else if (event.type === "usage") {
        const { inputTokens, cachedTokens, outputTokens } = event.usage;
        // Over the whole turn: the guide's calls and forced tokens take no time of their own.
        const rate = (1000 * outputTokens) / (performance.now() - lastEntryAt.current);
        add(
          {
            kind: "turn",
            title: "Model turn",
            detail: `${inputTokens} tokens in, ${cachedTokens} cached · ${outputTokens} out, ${rate.toFixed(1)} tokens/s`,
          },
          true,
        );
      } else if (event.type === "call_start")
        add({ kind: "call", title: `Call ${event.tool}`, detail: JSON.stringify(event.args) }, false);
      else if (event.type === "call_end")
        add(
          {
            kind: event.failure ? "failed" : "result",
            title: event.failure ? "Error" : "Result",
            detail: event.result,
          },
          true,
        );
      else if (event.type === "refusal")
        add({ kind: "failed", title: `Refused ${event.tool}`, detail: event.message }, false);
    },
    fail: ({ message }) => add({ kind: "failed", title: "The run failed", detail: message }, true),
    clear() {
      setEntries([]);
      setPrompts([]);
    },
  };
}
