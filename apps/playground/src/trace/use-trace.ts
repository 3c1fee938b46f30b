import type { AgentEvent, Message, PromptEvent, SpeedEvent } from "@gerbil/core";
import { newId } from "@gerbil/core/internal";
import { useRef, useState } from "react";
import { useStoredState } from "../stored-state.ts";
import { entryFor, type TraceEntry } from "./entries.ts";

/** What happened after one message. */
export interface TracedMessage {
  id: string;
  prompt: string;
  /** The message's place in the conversation. */
  place: number;
  entries: TraceEntry[];
}

export interface Tracer {
  messages: TracedMessage[];
  /** Those of the newest message. They are large, and not stored. */
  prompts: PromptEvent[];
  begin(prompt: string): void;
  record(event: AgentEvent): void;
  /** Adds an entry to the newest message. */
  add(entry: TraceEntry): void;
  clear(): void;
}

const keptMessages = 100;

/** The trace of a conversation. Every tab's messages are stored together, since any tab's chat may be the one that returns. */
export function useTrace(conversation: readonly Message[]): Tracer {
  const [stored, update] = useStoredState<TracedMessage[]>({
    key: "trace",
    initial: [],
    isValid: (value) => Array.isArray(value) && value.every((each) => Array.isArray(each?.entries)),
    shared: true,
  });
  const [prompts, setPrompts] = useState<PromptEvent[]>([]);
  const speed = useRef<SpeedEvent>(undefined);
  /** The message that this tab sent last. If it has failed, it is not in the conversation. */
  const sent = useRef<string>(undefined);
  const candidates = stored.filter(
    ({ id, place, prompt }) => id === sent.current || conversation[place]?.content === prompt,
  );
  const messages = [...new Map(candidates.map((each) => [each.place, each])).values()];
  const add = (entry: TraceEntry): void => {
    const id = sent.current ?? messages.at(-1)?.id;
    update((all) =>
      all.map((each) => (each.id === id ? { ...each, entries: [...each.entries, entry] } : each)),
    );
  };
  return {
    messages,
    prompts,
    add,
    begin(prompt) {
      const message = { id: newId("message"), prompt, place: conversation.length, entries: [] };
      sent.current = message.id;
      setPrompts([]);
      update((earlier) => [...earlier, message].slice(-keptMessages));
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
