import type { AgentEvent, Message, PromptEvent, SpeedEvent, Store } from "@gerbil/core";
import { newId } from "@gerbil/core/internal";
import { useRef, useState } from "react";
import type { Ending } from "../chat/receipt.tsx";
import { useStoredState } from "../stored-state.ts";
import { entryFor, type TraceEntry } from "./entries.ts";
import { usePrompts } from "./use-prompts.ts";

/** What happened after one message. */
export interface TracedMessage {
  id: string;
  prompt: string;
  /** The message's place in the conversation. */
  place: number;
  entries: TraceEntry[];
  /** Absent until its run is over. */
  ending?: Ending;
}

export interface Tracer {
  messages: TracedMessage[];
  /** Those of the newest message. */
  prompts: PromptEvent[];
  begin(prompt: string): void;
  record(event: AgentEvent): void;
  /** Adds an entry to the newest message. */
  add(entry: TraceEntry): void;
  /** Records how the newest message's run ended, unless that is known. */
  end(ending: Ending): void;
  clear(): void;
}

const keptMessages = 100;

/**
 * The trace of a conversation. A tab keeps its own, which no other tab changes. Every tab's messages are stored
 * together, since any tab's chat may be the one that returns.
 */
export function useTrace(conversation: readonly Message[], store: Store | undefined): Tracer {
  const [stored, updateStored] = useStoredState<TracedMessage[]>({
    key: "trace",
    initial: [],
    isValid: (value) => Array.isArray(value) && value.every((each) => Array.isArray(each?.entries)),
    shared: true,
  });
  const [known, setKnown] = useState(stored);
  /** As `known`, but without waiting for a render. */
  const latest = useRef(known);
  const prompts = usePrompts(store);
  const speed = useRef<SpeedEvent>(undefined);
  /** The message that this tab sent last. If it has failed, it is not in the conversation. */
  const sent = useRef<string>(undefined);
  const inConversation = (all: TracedMessage[]): TracedMessage[] => {
    const candidates = all.filter(
      ({ id, place, prompt }) => id === sent.current || conversation[place]?.content === prompt,
    );
    return [...new Map(candidates.map((each) => [each.place, each])).values()];
  };
  const messages = inConversation(known);
  const newestId = (): string | undefined => sent.current ?? messages.at(-1)?.id;
  /** Changes this tab's messages, and stores them after those of the other tabs. */
  const update = (change: (own: TracedMessage[]) => TracedMessage[]): void => {
    const before = inConversation(latest.current);
    const own = change(before).slice(-keptMessages);
    const ids = new Set([...before, ...own].map(({ id }) => id));
    latest.current = own;
    setKnown(own);
    updateStored((all) => [...all.filter(({ id }) => !ids.has(id)), ...own].slice(-keptMessages));
  };
  const changeNewest = (change: (message: TracedMessage) => Partial<TracedMessage>): void =>
    update((own) => own.map((each) => (each.id === newestId() ? { ...each, ...change(each) } : each)));
  const add = (entry: TraceEntry): void => changeNewest(({ entries }) => ({ entries: [...entries, entry] }));
  return {
    messages,
    prompts: prompts.of(newestId()),
    add,
    begin(prompt) {
      const message = { id: newId("message"), prompt, place: conversation.length, entries: [] };
      sent.current = message.id;
      update((own) => [...own, message]);
    },
    record(event) {
      if (event.type === "prompt") prompts.add(newestId(), event);
      if (event.type === "speed") speed.current = event;
      const entry = entryFor(event, speed.current);
      if (event.type === "usage") speed.current = undefined;
      if (entry) add(entry);
    },
    end(ending) {
      if (messages.some((each) => each.id === newestId() && !each.ending)) changeNewest(() => ({ ending }));
    },
    clear() {
      update(() => []);
      prompts.clear();
    },
  };
}
