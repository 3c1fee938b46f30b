import type { AgentEvent, PromptEvent, SpeedEvent } from "@gerbil/core";
import { useRef, useState } from "react";
import { useStoredState } from "../stored-state.ts";
import { entryFor, type TraceEntry } from "./entries.ts";

/** What happened after one message. */
export interface TracedMessage {
  prompt: string;
  /** The message's place in the conversation. */
  place: number;
  entries: TraceEntry[];
}

export interface Tracer {
  messages: TracedMessage[];
  /** Those of the newest message. They are large, and not stored. */
  prompts: PromptEvent[];
  begin(prompt: string, place: number): void;
  record(event: AgentEvent): void;
  /** Adds an entry to the newest message. */
  add(entry: TraceEntry): void;
  clear(): void;
}

const keptMessages = 100;

export function useTrace(): Tracer {
  const [messages, update] = useStoredState<TracedMessage[]>({
    key: "trace",
    initial: [],
    isValid: (value) => Array.isArray(value) && value.every((each) => Array.isArray(each?.entries)),
  });
  const [prompts, setPrompts] = useState<PromptEvent[]>([]);
  const speed = useRef<SpeedEvent>(undefined);
  const add = (entry: TraceEntry): void =>
    update((all) =>
      all.map((each) => (each === all.at(-1) ? { ...each, entries: [...each.entries, entry] } : each)),
    );
  return {
    messages,
    prompts,
    add,
    begin(prompt, place) {
      setPrompts([]);
      update((earlier) => [...earlier, { prompt, place, entries: [] }].slice(-keptMessages));
    },
    record(event) {
      if (event.type === "prompt") setPrompts((earlier) => [...earlier, event]);
      if (event.type === "speed") speed.current = event;
      const entry = entryFor(event, speed.current);
      if (event.type === "usage") speed.current = undefined;
      if (entry) add(entry);
    },
    clear() {
      update(() => []);
      setPrompts([]);
    },
  };
}
