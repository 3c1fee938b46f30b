import type { Correction } from "@gerbil/core/internal";
import type { ReactNode } from "react";
import { callsText } from "../corrections/call-draft.ts";
import { Decision, reveal } from "../trace/decision.tsx";
import type { Exchange } from "./exchanges.ts";
import { Receipt, whyIncomplete } from "./receipt.tsx";
import { Steps } from "./steps.tsx";
import { WithheldNotes } from "./withheld-notes.tsx";

export function ExchangeView({
  exchange: { prompt, steps, decisions, ending, isPending },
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
  const last = steps.at(-1);
  const isUnanswered = !isPending && !(last?.kind === "answer" && last.text);
  const shortfall = isUnanswered
    ? "There is no answer: the reply was cut short."
    : ending && whyIncomplete(ending);
  return (
    <article className="log" aria-label={prompt}>
      <p className="bubble question">{prompt}</p>
      <WithheldNotes decisions={decisions} />
      <Steps steps={steps} />
      {shortfall && <p className="step note">{shortfall}</p>}
      {ending && <Receipt actions={ending.actions} />}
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
          {shortfall && (
            <button type="button" className="link" disabled={!onResend} onClick={onResend}>
              Send again
            </button>
          )}
        </div>
      )}
    </article>
  );
}
