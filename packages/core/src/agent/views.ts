import type { Message } from "../model/message.ts";
import type { Usage } from "../model/model.ts";
import type { Fit } from "./fit.ts";
import { type StackEntry, turnsOf } from "./stack.ts";

/** One visible step of a run. */
export type AgentStep =
  | { kind: "tool_call"; tool: string; args: unknown }
  | { kind: "tool_result"; tool: string; result: string; isError?: boolean }
  | { kind: "answer"; text: string };

export function messagesOf(entries: readonly StackEntry[]): Message[] {
  return entries.flatMap((entry): Message[] => {
    if (entry.kind === "input") return entry.messages;
    if (entry.kind === "result") {
      return [
        {
          role: "tool",
          callId: entry.callId,
          content: entry.content,
          ...(entry.failure && { isError: true }),
        },
      ];
    }
    if (entry.kind !== "turn") return [];
    const toolCalls = entry.calls.map(({ id, name, args }) => ({ id, name, args }));
    return [
      {
        role: "assistant",
        content: entry.text,
        ...(toolCalls.length > 0 && { toolCalls }),
        ...(entry.raw !== undefined && { raw: entry.raw }),
      },
    ];
  });
}

/** The steps so far. A call appears when its turn to run has come, so the list only ever grows at its end. */
export function stepsOf(entries: readonly StackEntry[]): AgentStep[] {
  const results = new Map(
    entries.flatMap((entry) => (entry.kind === "result" ? [[entry.callId, entry]] : [])),
  );
  const steps: AgentStep[] = [];
  for (const { calls, text } of turnsOf(entries)) {
    if (calls.length === 0) steps.push({ kind: "answer", text });
    for (const { id, name: tool, args } of calls) {
      steps.push({ kind: "tool_call", tool, args });
      const result = results.get(id);
      if (!result) break;
      steps.push({
        kind: "tool_result",
        tool,
        result: result.content,
        ...(result.failure && { isError: true }),
      });
    }
  }
  return steps;
}

export function usageOf(entries: readonly StackEntry[]): Usage {
  const total = (count: keyof Usage): number =>
    turnsOf(entries).reduce((sum, { usage }) => sum + usage[count], 0);
  return {
    inputTokens: total("inputTokens"),
    cachedTokens: total("cachedTokens"),
    outputTokens: total("outputTokens"),
  };
}

export function fitOf(entries: readonly StackEntry[]): Fit {
  const fits = entries.filter((entry) => entry.kind === "fit");
  return {
    limits: Object.assign({}, ...fits.map(({ limits }) => limits)),
    hidden: Math.max(0, ...fits.map(({ hidden = 0 }) => hidden)),
  };
}

export function shownOf(entries: readonly StackEntry[]): string[] | undefined {
  return entries.find((entry) => entry.kind === "shown")?.tools;
}
