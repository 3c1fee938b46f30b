import type { PromptEvent, Usage } from "../model/model.ts";
import { type CallFailure, entryFor, type StackEntry, turnsOf } from "./stack.ts";

/** What every event about a call has. */
export interface CallFacts {
  runId: string;
  agent: string;
  callId: string;
  /** The call that made this one, by `useTool` or `nextTool`. */
  parentCallId?: string;
  tool: string;
  args: unknown;
  /** In milliseconds since 1970. */
  time: number;
}

/** What happens during a run, as it happens. Later releases may add types. */
export type AgentEvent =
  | { type: "text" | "reasoning"; text: string }
  /** Only with the `trace` option. */
  | PromptEvent
  /** One turn's token counts. */
  | { type: "usage"; usage: Usage }
  | ({ type: "question" } & CallFacts)
  | ({ type: "approval"; approved: boolean } & CallFacts)
  | ({ type: "call_start" } & CallFacts)
  /** The call is abandoned while one of its own waits for a person. It starts again when the run is resumed. */
  | ({ type: "call_suspended" } & CallFacts)
  | ({ type: "call_end"; result: string; failure?: CallFailure; durationMs: number } & CallFacts)
  /** A call that never ran, and what the caller was told. */
  | ({ type: "refusal"; message: string; failure?: CallFailure; retryAfterMs?: number } & CallFacts);

const plainEvents = { question: "question", started: "call_start", suspended: "call_suspended" } as const;

/** The event for a stack's newest entry, if it has one. */
export function latestEvent(
  entries: readonly StackEntry[],
  run: Pick<CallFacts, "runId" | "agent">,
): AgentEvent | undefined {
  const entry = entries.at(-1);
  if (entry?.kind === "turn") return { type: "usage", usage: entry.usage };
  if (!entry || !("callId" in entry) || entry.kind === "use" || entry.kind === "generated") return undefined;
  const { callId } = entry;
  const used = entryFor(entries, "use", callId);
  const call =
    used ??
    turnsOf(entries)
      .at(-1)
      ?.calls.find(({ id }) => id === callId);
  if (!call) return undefined;
  const parent = used && entryFor(entries, "started", used.parent) && { parentCallId: used.parent };
  const facts = {
    ...run,
    callId,
    ...parent,
    tool: call.name,
    args: structuredClone(call.args),
    time: "time" in entry ? entry.time : Date.now(),
  };
  if (entry.kind === "answer") return { type: "approval", approved: entry.approved, ...facts };
  if (entry.kind !== "result") return { type: plainEvents[entry.kind], ...facts };
  const { content, failure, retryAfterMs } = entry;
  const started = entryFor(entries, "started", callId);
  return started
    ? { type: "call_end", ...facts, result: content, failure, durationMs: entry.time - started.time }
    : { type: "refusal", ...facts, message: content, failure, ...(retryAfterMs && { retryAfterMs }) };
}
