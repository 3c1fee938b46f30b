import type { CallFailure } from "../errors.ts";
import type { DecisionEvent } from "../model/decision.ts";
import type { PromptEvent, SpeedEvent, Usage, WithheldEvent } from "../model/model.ts";
import { type InputEntry, nestingMark, type StackEntry } from "./entries.ts";
import { entryFor, nestedOf, writtenCall } from "./lookup.ts";
import { type Question, questionOf } from "./questions.ts";

/** The fields that every event about a call has. */
export interface CallFacts {
  /** The id of the run. */
  runId: string;
  /** The name of the agent that made the call. */
  agent: string;
  /** The id of the call. */
  callId: string;
  /** The id of the call that caused this one, through `useTool`, `nextTool` or running another agent. */
  parentCallId?: string;
  /** The name of the tool. */
  tool: string;
  /** The arguments of the call. */
  args: unknown;
  /** When the event happened, in milliseconds since the Unix epoch. */
  time: number;
}

/** An event of a run, as `onEvent` receives it. Later releases may add types. */
export type AgentEvent =
  /** A piece of the answer or of the reasoning, as it is generated. */
  | { type: "text" | "reasoning"; text: string }
  /** The exact prompt. It is sent only with the `trace` option. */
  | PromptEvent
  /** How fast the model read and wrote in one turn. It is sent only with the `trace` option. */
  | SpeedEvent
  /** A call was withheld. */
  | WithheldEvent
  /** How a turn with tools was decided. */
  | DecisionEvent
  /** The token counts of one turn. */
  | { type: "usage"; usage: Usage }
  /** A call needs approval, or asks a person for input. */
  | ({ type: "question"; question: Question } & CallFacts)
  /** A request for input was answered. */
  | ({ type: "answer"; answer: unknown } & CallFacts)
  /** A call was approved or denied. */
  | ({ type: "approval"; approved: boolean } & CallFacts)
  /** A tool has started. */
  | ({ type: "call_start" } & CallFacts)
  /** A call was abandoned to wait for a person, or by an abort. It starts again when the run resumes. */
  | ({ type: "call_suspended" } & CallFacts)
  /** A tool has returned or failed. */
  | ({ type: "call_end"; result: string; failure?: CallFailure; durationMs: number } & CallFacts)
  /** A call was refused and never ran. `message` is what the caller was told. */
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
