import type { Handover } from "../model/decision.ts";
import type { Message, WithheldCall } from "../model/message.ts";
import type { Usage } from "../model/model.ts";
import { handoverIn } from "../model/turn.ts";
import { sumUsage } from "../model/usage.ts";
import { derived } from "./derived.ts";
import type { StackEntry, TurnEntry } from "./entries.ts";
import { finalResult, nestedOf, turnsOf } from "./lookup.ts";
import type { Truncation } from "./truncation.ts";

function turnMessages(
  { text, calls, raw, providerData }: TurnEntry,
  entries: readonly StackEntry[],
): Message[] {
  const toolCalls = calls.map(({ id, name, args }) => ({ id, name, args }));
  return [
    {
      role: "assistant",
      content: text,
      ...(toolCalls.length > 0 && { toolCalls }),
      ...(raw !== undefined && { raw }),
      ...(providerData && { providerData }),
    },
    // Concurrent calls end in any order, and most formats tell results apart by their order alone.
    ...toolCalls.flatMap(({ id: callId }): Message[] => {
      const result = finalResult(entries, callId);
      return result
        ? [{ role: "tool", callId, content: result.content, ...(result.failure && { isError: true }) }]
        : [];
    }),
  ];
}

/** Only the newest turn can still get results, so the messages before it are made once. */
const conversationOf = derived<{ settled: Message[]; newest?: TurnEntry }>(
  () => ({ settled: [] }),
  (state, entry, _position, entries) => {
    if (entry.kind === "input") state.settled = state.settled.concat(entry.messages);
    if (entry.kind !== "turn") return;
    if (state.newest) state.settled.push(...turnMessages(state.newest, entries));
    state.newest = entry;
  },
);

export function messagesOf(entries: readonly StackEntry[]): Message[] {
  const { settled, newest } = conversationOf(entries);
  return settled.concat(newest ? turnMessages(newest, entries) : []);
}

/** Of a stack's turns, and those of the stacks nested in it. */
export function usageOf(entries: readonly StackEntry[]): Usage {
  return sumUsage([
    ...turnsOf(entries).map(({ usage }) => usage),
    ...[...nestedOf(entries).values()].map(usageOf),
  ]);
}

/** Of a stack's turns, and then those of the stacks nested in it. */
export function withheldOf(entries: readonly StackEntry[]): WithheldCall[] {
  return [
    ...turnsOf(entries).flatMap(({ withheld = [] }) => withheld),
    ...[...nestedOf(entries).values()].flatMap(withheldOf),
  ];
}

export function handoverOf(entries: readonly StackEntry[]): Handover {
  const turns = turnsOf(entries);
  const decidedBy = (["fallback", "primary"] as const).find((by) =>
    turns.some((turn) => turn.decidedBy === by),
  );
  return handoverIn({
    decidedBy,
    fallbackError: turns.findLast((turn) => turn.fallbackError)?.fallbackError,
  });
}

const viewOf = derived<{ truncation: Truncation; shown?: string[] }>(
  () => ({ truncation: { limits: {}, hidden: 0 } }),
  (view, entry) => {
    const { limits, hidden } = view.truncation;
    if (entry.kind === "shown") view.shown ??= entry.tools;
    else if (entry.kind === "fit")
      view.truncation = {
        limits: { ...limits, ...entry.limits },
        hidden: Math.max(hidden, entry.hidden ?? 0),
      };
  },
);

export function truncationOf(entries: readonly StackEntry[]): Truncation {
  return viewOf(entries).truncation;
}

export function shownOf(entries: readonly StackEntry[]): string[] | undefined {
  return viewOf(entries).shown;
}
