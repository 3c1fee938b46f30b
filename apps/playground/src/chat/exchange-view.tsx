import { type Correction, describeDecision } from "@gerbil/core/internal";
import type { ReactNode } from "react";
import { callsText } from "../corrections/call-draft.ts";
import { Decision, reveal } from "../trace/decision.tsx";
import type { Exchange } from "./exchanges.ts";
import { Steps } from "./steps.tsx";

export function ExchangeView({
  exchange: { prompt, steps, decisions, isPending },
  corrected,
  onCorrect,
  onResend,
}: {
  exchange: Exchange;
  /** The calls that the message has been corrected to. */
  corrected?: Correction["calls"];
  /** Absent if no tool is switched on. */
  onCorrect?(): void;
  /** Absent while another message is being answered. */
  onResend?(): void;
}): ReactNode {
  const withheld = decisions.flatMap((each) => describeDecision(each).calls).filter((call) => call.withheld);
  const last = steps.at(-1);
  const isUnanswered = !isPending && !(last?.kind === "answer" && last.text);
  return (
    <article className="log" aria-label={prompt}>
      <p className="bubble question">{prompt}</p>
      {[...withheld.entries()].map(([place, call]) => (
        <p key={place} className="step note">
          Withheld <code>{call.name}</code>: {call.withheld}.
        </p>
      ))}
      <Steps steps={steps} />
      {isUnanswered && <p className="step note">There is no answer: the reply was cut short.</p>}
      {corrected && <p className="step result">✓ Kept as an example: {callsText(corrected)}</p>}
      {!isPending && (
        <div className="review">
          {decisions.length > 0 && (
            <details onToggle={reveal}>
              <summary>Why?</summary>
              {[...decisions.entries()].map(([turn, decision]) => (
                <Decision key={turn} decision={decision} />
              ))}
            </details>
          )}
          <button type="button" className="link" disabled={!onCorrect} onClick={onCorrect}>
            Correct this
          </button>
          {isUnanswered && (
            <button type="button" className="link" disabled={!onResend} onClick={onResend}>
              Send again
            </button>
          )}
        </div>
      )}
    </article>
  );
}
