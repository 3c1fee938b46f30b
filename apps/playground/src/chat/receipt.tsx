import { describeActions } from "@gerbil/core/internal";
import type { UseAgentResult } from "@gerbil/hooks";
import type { ReactNode } from "react";

/** How a run ended. It is stored, so it is plain JSON. */
export type Ending = Pick<UseAgentResult, "actions" | "finishReason" | "stopped">;

const classes = { done: "result", failed: "failed", denied: "note", withheld: "note", none: "" } as const;

/** Why an answer may be incomplete. */
export function whyIncomplete({ stopped, finishReason }: Ending): string | undefined {
  if (stopped) return "You stopped this reply before it was finished.";
  if (finishReason === "length")
    return "This reply was cut short: it reached the token limit, or repeated itself.";
  if (finishReason === "max_steps") return "The model used up its turns, so this reply may be incomplete.";
  return undefined;
}

/** What a run really did, whatever its answer says. */
export function Receipt({ actions }: Pick<Ending, "actions">): ReactNode {
  return (
    <ul className="receipt" aria-label="What was done">
      {[...describeActions(actions).entries()].map(([place, { outcome, text }]) => (
        <li key={place} className={classes[outcome]}>
          {text}
        </li>
      ))}
    </ul>
  );
}
