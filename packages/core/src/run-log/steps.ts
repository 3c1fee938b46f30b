import { handlerId, type StackEntry } from "./entries.ts";
import { entryFor, turnsOf, usesOf } from "./lookup.ts";

/** One step of a run: a tool call, a tool's result, or the final answer. */
export type AgentStep =
  | { kind: "tool_call"; tool: string; args: unknown }
  | { kind: "tool_result"; tool: string; result: string; isError?: boolean }
  | { kind: "answer"; text: string };

type Entries = readonly StackEntry[];
/** It yields undefined whenever the next step is not on the stack yet. */
type Walk = Generator<AgentStep | undefined, void>;

/** `abandoned` says that a call around this one has ended, so that nothing more will come. */
function* walkCall(
  entries: Entries,
  id: string,
  { name: tool, args }: { name: string; args: unknown },
  abandoned: () => boolean,
): Walk {
  yield { kind: "tool_call", tool, args };
  const nextId = `${id}/next`;
  const isOver = (): boolean => entryFor(entries, "result", id) !== undefined || abandoned();
  for (let count = 0; ; ) {
    const use = usesOf(entries, id)[count];
    if (use && use.callId !== nextId) {
      count++;
      yield* walkCall(entries, use.callId, use, isOver);
    } else if (isOver()) break;
    else yield;
  }
  const result = entryFor(entries, "result", id);
  if (!result) return;
  yield { kind: "tool_result", tool, result: result.content, ...(result.failure && { isError: true }) };
  while (result.next !== undefined) {
    const next = entryFor(entries, "use", nextId);
    if (next) return yield* walkCall(entries, nextId, next, abandoned);
    if (abandoned()) return;
    yield;
  }
}

function* walk(entries: Entries): Walk {
  const never = (): boolean => false;
  for (let count = 0; ; ) {
    const [use, turn] = [usesOf(entries, handlerId)[count], turnsOf(entries)[count]];
    if (use || turn) count++;
    else yield;
    if (use) yield* walkCall(entries, use.callId, use, never);
    if (turn?.calls.length === 0) yield { kind: "answer", text: turn.text };
    for (const call of turn?.calls ?? []) yield* walkCall(entries, call.id, call, never);
  }
}

/**
 * Gives the steps that a growing stack has gained since it was last asked. A call appears once those before it have
 * ended. The calls that a tool makes stand between its own call and result.
 */
export function stepReader(entries: Entries): () => AgentStep[] {
  const walking = walk(entries);
  return () => {
    const steps: AgentStep[] = [];
    for (let step = walking.next().value; step; step = walking.next().value) steps.push(step);
    return steps;
  };
}

export function stepsOf(entries: Entries): AgentStep[] {
  return stepReader(entries)();
}
