import type { PromptEvent, Store } from "@gerbil/core";
import { useEffect, useRef, useState } from "react";

/** The prompts of one message. */
interface Kept {
  messageId?: string;
  prompts: PromptEvent[];
}

const place = ["playground", "prompts"] as const;
const none: Kept = { prompts: [] };

export interface PromptLog {
  of(messageId: string | undefined): PromptEvent[];
  add(messageId: string | undefined, prompt: PromptEvent): void;
  clear(): void;
}

/** The prompts of the newest message. They are too large for localStorage, so they go to the chat's store. */
export function usePrompts(store: Store | undefined): PromptLog {
  const [shown, setShown] = useState(none);
  const kept = useRef(none);
  const show = (next: Kept): void => {
    kept.current = next;
    setShown(next);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: `show` uses nothing of a render
  useEffect(() => {
    const restore = (stored: unknown): unknown => stored && kept.current === none && show(stored as Kept);
    // The chat reports a store that fails.
    store?.getState(...place).then(restore, () => {});
  }, [store]);
  const save = (change: (stored: Kept | undefined) => Kept | undefined): void =>
    void store?.updateState(...place, (stored) => change(stored as Kept | undefined)).catch(() => {});
  const promptsOf = ({ messageId, prompts }: Kept, id: string | undefined): PromptEvent[] =>
    messageId === id ? prompts : [];
  return {
    of: (id) => promptsOf(shown, id),
    add(messageId, prompt) {
      const next = { messageId, prompts: [...promptsOf(kept.current, messageId), prompt] };
      show(next);
      save(() => next);
    },
    clear() {
      const { messageId } = kept.current;
      show({ prompts: [] });
      save((stored) => (stored?.messageId === messageId ? undefined : stored));
    },
  };
}
