import type { Message, ToolCall } from "../model/message.ts";
import type { Usage } from "../model/model.ts";
import type { Fit } from "./fit.ts";
import { finalResult, handlerId, type StackEntry, turnsOf } from "./stack.ts";

/** One visible step of a run. */
export type AgentStep =
  | { kind: "tool_call"; tool: string; args: unknown }
  | { kind: "tool_result"; tool: string; result: string; isError?: boolean }
  | { kind: "answer"; text: string };

export function messagesOf(entries: readonly StackEntry[]): Message[] {
  return entries.flatMap((entry): Message[] => {
    if (entry.kind === "input") return entry.messages;
    if (entry.kind !== "turn") return [];
    const toolCalls = entry.calls.map(({ id, name, args }) => ({ id, name, args }));
    return [
      {
        role: "assistant",
        content: entry.text,
        ...(toolCalls.length > 0 && { toolCalls }),
        ...(entry.raw !== undefined && { raw: entry.raw }),
      },
      // Concurrent calls end in any order, and most formats tell results apart by their order alone.
      ...toolCalls.flatMap(({ id: callId }): Message[] => {
        const result = finalResult(entries, callId);
        return result
          ? [{ role: "tool", callId, content: result.content, ...(result.failure && { isError: true }) }]
          : [];
      }),
    ];
  });
}

/**
 * The steps so far. A call appears once those before it have ended, so the list only ever grows at its end. The calls
 * that a tool makes stand between its own call and result.
 */
export function stepsOf(entries: readonly StackEntry[]): AgentStep[] {
  const results = new Map(
    entries.flatMap((entry) => (entry.kind === "result" ? [[entry.callId, entry]] : [])),
  );
  const uses = new Map<string, ToolCall[]>();
  for (const entry of entries) {
    if (entry.kind !== "use") continue;
    if (!uses.has(entry.parent)) uses.set(entry.parent, []);
    uses.get(entry.parent)?.push({ ...entry, id: entry.callId });
  }
  const steps: AgentStep[] = [];
  /** Adds a call's steps, and says whether it has ended. */
  const add = ({ id, name: tool, args }: ToolCall): boolean => {
    steps.push({ kind: "tool_call", tool, args });
    const [result, made] = [results.get(id), uses.get(id) ?? []];
    const next = made.find((call) => call.id === `${id}/next`);
    for (const call of made) if (call !== next && !add(call) && !result) return false;
    if (!result) return false;
    steps.push({
      kind: "tool_result",
      tool,
      result: result.content,
      ...(result.failure && { isError: true }),
    });
    return result.next === undefined || (next !== undefined && add(next));
  };
  uses.get(handlerId)?.every(add);
  for (const { calls, text } of turnsOf(entries)) {
    if (calls.length === 0) steps.push({ kind: "answer", text });
    calls.every(add);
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
