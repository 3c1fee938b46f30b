import type { PromptEvent, Usage } from "../model/model.ts";
import { type CallFailure, type StackEntry, turnsOf } from "./stack.ts";

/** What happens during a run, as it happens. Later releases may add types. */
export type AgentEvent =
  | { type: "text" | "reasoning"; text: string }
  /** Only with the `trace` option. */
  | PromptEvent
  /** One turn's token counts. */
  | { type: "usage"; usage: Usage }
  | { type: "question"; callId: string; tool: string; args: unknown }
  | { type: "call_start"; callId: string; tool: string; args: unknown }
  | { type: "call_end"; callId: string; tool: string; result: string; failure?: CallFailure }
  /** A call that never ran, and what the model was told. */
  | { type: "refusal"; callId: string; tool: string; message: string; failure?: CallFailure };

/** The event for a stack's newest entry, if it has one. */
export function latestEvent(entries: readonly StackEntry[]): AgentEvent | undefined {
  const entry = entries.at(-1);
  if (entry?.kind === "turn") return { type: "usage", usage: entry.usage };
  if (!entry || !("callId" in entry) || entry.kind === "answer") return undefined;
  const { callId } = entry;
  const call = turnsOf(entries)
    .at(-1)
    ?.calls.find(({ id }) => id === callId);
  if (!call) return undefined;
  const tool = call.name;
  if (entry.kind !== "result") {
    return { type: entry.kind === "started" ? "call_start" : "question", callId, tool, args: call.args };
  }
  const { content, failure } = entry;
  return entries.some((other) => other.kind === "started" && other.callId === callId)
    ? { type: "call_end", callId, tool, result: content, failure }
    : { type: "refusal", callId, tool, message: content, failure };
}
