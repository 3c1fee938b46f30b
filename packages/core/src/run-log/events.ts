import type { CallFailure } from "../errors.ts";
import type { DecisionEvent } from "../model/decision.ts";
import type { PromptEvent, SpeedEvent, Usage, WithheldEvent } from "../model/model.ts";
import { type InputEntry, nestingMark, type StackEntry } from "./entries.ts";
import { entryFor, nestedOf, writtenCall } from "./lookup.ts";
import { type Question, questionOf } from "./questions.ts";

/** What every event about a call has. */
export interface CallFacts {
  runId: string;
  agent: string;
  callId: string;
  /** The call that made this one, by `useTool` or `nextTool`, or that runs its agent. */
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
  /** Only with the `trace` option. */
  | SpeedEvent
  | WithheldEvent
  | DecisionEvent
  /** One turn's token counts. */
  | { type: "usage"; usage: Usage }
  /** For an input, the call is the one that asks. */
  | ({ type: "question"; question: Question } & CallFacts)
  | ({ type: "answer"; answer: unknown } & CallFacts)
  | ({ type: "approval"; approved: boolean } & CallFacts)
  | ({ type: "call_start" } & CallFacts)
  /** The call is abandoned while one of its own waits for a person, or by an abort. It starts again when the run is resumed. */
  | ({ type: "call_suspended" } & CallFacts)
  | ({ type: "call_end"; result: string; failure?: CallFailure; durationMs: number } & CallFacts)
  /** A call that never ran, and what the caller was told. */
  | ({ type: "refusal"; message: string; failure?: CallFailure; retryAfterMs?: number } & CallFacts);

const plainEvents = { started: "call_start", suspended: "call_suspended" } as const;

/** The event for a stack's newest entry, if it has one. `outer` is the call that runs a nested stack. */
export function latestEvent(
  entries: readonly StackEntry[],
  run: Pick<CallFacts, "runId" | "agent">,
  outer?: string,
): AgentEvent | undefined {
  const entry = entries.at(-1);
  if (entry?.kind === "turn") return { type: "usage", usage: entry.usage };
  if (!entry || !("callId" in entry) || entry.kind === "use" || entry.kind === "generated") return undefined;
  const { callId } = entry;
  const qualified = (id: string): string => (outer ? outer + nestingMark + id : id);
  if (entry.kind === "nested") {
    const nested = nestedOf(entries).get(callId) ?? [];
    return latestEvent(
      nested,
      { ...run, agent: (nested[0] as InputEntry).agent ?? run.agent },
      qualified(callId),
    );
  }
  const asked = entryFor(entries, "question", callId)?.asked;
  const isInput = asked && "prompt" in asked;
  const id = isInput ? callId.slice(0, callId.lastIndexOf("/")) : callId;
  const used = entryFor(entries, "use", id);
  const call = used ?? writtenCall(entries, id) ?? { name: "ask_human", args: asked };
  const parentCallId = used && entryFor(entries, "started", used.parent) ? qualified(used.parent) : outer;
  const facts = {
    ...run,
    callId: qualified(id),
    ...(parentCallId && { parentCallId }),
    tool: call.name,
    args: structuredClone(call.args),
    time: "time" in entry ? entry.time : Date.now(),
  };
  if (entry.kind === "question")
    return { type: "question", question: questionOf(qualified(callId), entry.asked), ...facts };
  if (entry.kind === "answer")
    return isInput
      ? { type: "answer", answer: structuredClone(entry.answer), ...facts }
      : { type: "approval", approved: entry.answer === true, ...facts };
  if (entry.kind !== "result") return { type: plainEvents[entry.kind], ...facts };
  const { content, failure, retryAfterMs } = entry;
  const started = entryFor(entries, "started", callId);
  return started
    ? { type: "call_end", ...facts, result: content, failure, durationMs: entry.time - started.time }
    : { type: "refusal", ...facts, message: content, failure, ...(retryAfterMs && { retryAfterMs }) };
}
