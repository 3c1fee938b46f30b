import { GerbilError, type Message } from "@gerbil/core";
import { useEffect, useInsertionEffect, useState, useSyncExternalStore } from "react";
import { modelKey, type UseAgentOptions } from "./options.ts";
import { Session } from "./session.ts";
import { type AgentState, unstarted } from "./state.ts";

/** What `useAgentChat` returns. Its functions never change between renders. */
export interface UseAgentChatResult extends AgentState {
  /** Sends a message, loading the model if necessary, and resolves with the answer. A failure sets `error` and rejects. */
  run(prompt: string): Promise<string>;
  /** Loads the model, or tries again after a failure. A failure sets `error` and rejects. */
  load(): Promise<void>;
  /** Answers `question`: a boolean for an approval. It resolves when the run has ended or asks again. */
  respond(value: unknown): Promise<void>;
  /** Ends the run and aborts its tool. `run` then resolves with the text so far. */
  stop(): void;
  /** Stops the run, and clears the steps, the answer, the error and any conversation. */
  reset(): void;
}

/** What `useAgent` returns. */
export type UseAgentResult = Omit<UseAgentChatResult, "messages">;

/** Earlier `messages`, or their JSON text as `localStorage.getItem` gives it. */
type SavedHistory = readonly Message[] | string | null;

function messagesIn(history: SavedHistory | undefined): readonly Message[] {
  const messages = (typeof history === "string" ? JSON.parse(history || "[]") : history) ?? [];
  if (!Array.isArray(messages))
    throw new GerbilError("invalid_prompt", "history is a list of messages, or its JSON text.");
  return messages;
}

function useSession(
  options: UseAgentOptions,
  remembers: boolean,
  history?: SavedHistory,
): UseAgentChatResult {
  const [session] = useState(() => new Session(options, remembers, messagesIn(history)));
  const { id, ...state } = useSyncExternalStore(session.subscribe, session.snapshot, session.snapshot);
  // It runs before any other effect, a child's too, and never on a server.
  useInsertionEffect(() => {
    session.options = options;
  });
  useEffect(() => session.mount(), [session]);
  const [target, autoLoad] = [options.engine ?? modelKey(options), options.autoLoad];
  // biome-ignore lint/correctness/useExhaustiveDependencies: the session reads the model from its options
  useEffect(() => {
    session.followModel();
    // The state shows a failure.
    if (autoLoad) session.load().catch(() => {});
  }, [session, target, autoLoad]);
  const hasStore = Boolean(options.store);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the session reads the id from its options
  useEffect(() => session.followId(), [session, options.id, hasStore]);
  const { run, load, respond, stop, reset } = session;
  // The session follows a new id only in an effect, and until then holds the other conversation.
  return { ...state, ...(id !== options.id && unstarted), run, load, respond, stop, reset };
}

/** A React hook for an agent whose runs are independent of each other. A new run stops the one before it. */
export function useAgent(options: UseAgentOptions = {}): UseAgentResult {
  return useSession(options, false);
}

/** A React hook for an agent whose runs form one conversation, in order. `history` is read once, on mounting. */
export function useAgentChat({
  history,
  ...options
}: UseAgentOptions & { history?: SavedHistory } = {}): UseAgentChatResult {
  return useSession(options, true, history);
}
