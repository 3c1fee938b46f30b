import type { AgentStep, DecisionEvent, Message } from "@gerbil/core";
import { type Correction, proposedCalls } from "@gerbil/core/internal";
import type { UseAgentChatResult } from "@gerbil/hooks";
import type { TracedMessage } from "../trace/use-trace.ts";
import type { Ending } from "./receipt.tsx";

/** One of the user's messages, and all that followed from it. */
export interface Exchange {
  prompt: string;
  /** The message's place in the conversation. */
  place: number;
  steps: AgentStep[];
  decisions: DecisionEvent[];
  /** Absent while it is pending, and once its trace has been dropped. */
  ending?: Ending;
  isPending: boolean;
}

export function exchangesOf(chat: UseAgentChatResult, traced: readonly TracedMessage[]): Exchange[] {
  const { messages, isRunning, streamingText } = chat;
  const starts = messages.flatMap(({ role }, place) => (role === "user" ? [place] : []));
  return starts.map((place, index) => {
    const prompt = (messages[place] as Message).content;
    const isPending = isRunning && place === messages.length - 1;
    const steps: AgentStep[] = isPending
      ? [...chat.steps.filter(({ kind }) => kind !== "answer"), { kind: "answer", text: streamingText }]
      : stepsOf(messages.slice(place + 1, starts[index + 1]));
    const { entries = [], ending } =
      traced.findLast((each) => each.place === place && each.prompt === prompt) ?? {};
    return {
      prompt,
      place,
      steps,
      ending,
      isPending,
      decisions: entries.flatMap(({ decision }) => decision ?? []),
    };
  });
}

/** The calls that the model proposed in an exchange. */
export function proposedIn({ decisions, steps }: Exchange): Correction["calls"] {
  const made = steps.flatMap((step) =>
    step.kind === "tool_call" ? [{ name: step.tool, args: step.args }] : [],
  );
  return proposedCalls(decisions, made);
}

function stepsOf(reply: readonly Message[]): AgentStep[] {
  return reply.flatMap((message): AgentStep[] => {
    if (message.role !== "assistant") return [];
    const calls = (message.toolCalls ?? []).flatMap(({ id, name: tool, args }): AgentStep[] => [
      { kind: "tool_call", tool, args },
      ...reply.flatMap((each): AgentStep[] =>
        each.role === "tool" && each.callId === id
          ? [{ kind: "tool_result", tool, result: each.content, isError: each.isError }]
          : [],
      ),
    ]);
    return [{ kind: "answer", text: message.content }, ...calls];
  });
}
