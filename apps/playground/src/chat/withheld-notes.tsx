import type { DecisionEvent } from "@gerbil/core";
import { describeDecision } from "@gerbil/core/internal";
import type { ReactNode } from "react";

/** Each call that was withheld, with the reason. */
export function WithheldNotes({ decisions }: { decisions: readonly DecisionEvent[] }): ReactNode {
  const withheld = decisions.flatMap((each) => describeDecision(each).calls).filter((call) => call.withheld);
  return [...withheld.entries()].map(([place, call]) => (
    <p key={place} className="step note">
      Withheld <code>{call.name}</code>: {call.withheld}.
    </p>
  ));
}
