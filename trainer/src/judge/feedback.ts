import type { Call, Message } from "../../../packages/core/src/model/message.ts";

// How a model is told that its calls did not run.

export const feedback = {
  wrong:
    "Error: Not run. This is not what the user asked for. Correct the call, look up what is missing, or reply.",
  unsourced: (names: readonly string[]): string =>
    `Error: Not run. Nobody gave that ${names.join(", ")}. Look it up, or ask the user.`,
  beside: "Error: Not run, because another call of this turn was not.",
  waiting: "Error: Not run. The user is asked to confirm it.",
};

/** A turn that makes these calls. `id` sets their ids apart from those of other such turns. */
export function callingTurn(calls: readonly Call[], id: string): Message {
  const toolCalls = calls.map(({ name, args }, index) => ({ id: `${id}_${index}`, name, args }));
  return { role: "assistant", content: "", toolCalls };
}

/** A turn whose calls did not run, and for each a result that says why. */
export function refusedTurn(calls: readonly (Call & { feedback: string })[], id: string): Message[] {
  return [
    callingTurn(calls, id),
    ...calls.map(
      (call, index): Message => ({
        role: "tool",
        callId: `${id}_${index}`,
        content: call.feedback,
        isError: true,
      }),
    ),
  ];
}
