import { messageOf } from "@gerbil/core/internal";
import { type UseAgentChatResult, type UseAgentOptions, useAgentChat } from "@gerbil/hooks";
import { useEffect } from "react";
import { type Tracer, useTrace } from "../trace/use-trace.ts";

/** A chat whose trace also records what no event reports: a stop, a failure and a reload. */
export function useTracedChat(options: UseAgentOptions): { chat: UseAgentChatResult; trace: Tracer } {
  const chat: UseAgentChatResult = useAgentChat({
    ...options,
    trace: true,
    onEvent(event) {
      trace.record(event);
      options.onEvent?.(event);
    },
  });
  const trace = useTrace(chat.messages, options.store);
  useEffect(() => {
    const { isRunning, actions, finishReason, stopped } = chat;
    if (!isRunning) trace.end({ actions, finishReason, stopped });
  });
  // A run that waits for an answer outlasts the page.
  const isWorking = chat.isRunning && !chat.question;
  useEffect(() => {
    if (!isWorking) return;
    const note = (): void => trace.add({ kind: "person", title: "You left or reloaded the page" });
    addEventListener("pagehide", note);
    return () => removeEventListener("pagehide", note);
  });
  const traced: Partial<UseAgentChatResult> = {
    run(prompt) {
      trace.begin(prompt);
      return chat.run(prompt).catch((error: unknown) => {
        trace.add({ kind: "failed", title: "The run failed", details: [messageOf(error)] });
        throw error;
      });
    },
    stop() {
      if (chat.isRunning) trace.add({ kind: "person", title: "You stopped the reply" });
      chat.stop();
    },
    reset() {
      chat.reset();
      trace.clear();
    },
  };
  return { chat: { ...chat, ...traced }, trace };
}
