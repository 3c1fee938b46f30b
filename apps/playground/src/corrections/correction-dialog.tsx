import type { AgentTool } from "@gerbil/core";
import { type Correction, messageOf } from "@gerbil/core/internal";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import type { Exchange } from "../chat/exchanges.ts";
import { Dialog } from "../dialog.tsx";
import { type CallDraft, CallForm, callOf, draftOf } from "./call-form.tsx";

/** The calls that the model first proposed, withheld ones too: the right call is seldom far from them. */
function firstDrafts({ decisions, steps }: Exchange, tools: readonly AgentTool[]): CallDraft[] {
  const made = steps.flatMap((step) => (step.kind === "tool_call" ? [{ ...step, name: step.tool }] : []));
  return (decisions[0]?.calls ?? made)
    .map(draftOf)
    .filter(({ name }) => tools.some((tool) => tool.name === name));
}

export function CorrectionDialog({
  exchange,
  tools,
  onSave,
  onResend,
  onClose,
}: {
  exchange: Exchange;
  tools: readonly AgentTool[];
  /** It throws if the calls do not fit the tools. */
  onSave(calls: Correction["calls"]): void;
  onResend?(): void;
  onClose(): void;
}): ReactNode {
  const [first] = useState(() => firstDrafts(exchange, tools));
  const [drafts, setDrafts] = useState(first);
  const [problem, setProblem] = useState<string>();
  const save = (...afterwards: (() => void)[]): void => {
    try {
      const calls = drafts.map((draft) => callOf(draft, tools));
      // The chat has to be rendered with the new example before the message is sent again.
      flushSync(() => onSave(calls));
      for (const step of afterwards) step();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const [firstTool] = tools;
  return (
    <Dialog title="What should this message do?" hasChanges={drafts !== first} onClose={onClose}>
      {({ close, cancel }) => (
        <div className="log">
          <p className="bubble">{exchange.prompt}</p>
          {[...drafts.entries()].map(([place, draft]) => (
            <CallForm
              key={place}
              draft={draft}
              tools={tools}
              onChange={(changed) => setDrafts(drafts.with(place, changed))}
              onRemove={() => setDrafts(drafts.toSpliced(place, 1))}
            />
          ))}
          {drafts.length === 0 && <p>No call: the message should only be answered.</p>}
          {firstTool && (
            <div className="buttons">
              <button
                type="button"
                onClick={() => setDrafts([...drafts, { name: firstTool.name, texts: {} }])}
              >
                Add a call
              </button>
            </div>
          )}
          <p className="hint">
            This is kept as an example, which the agent learns from at once, and as an eval case. Give each
            value in the words of the message, since the agent never copies one from an example. Saving does
            not undo what a tool has done.
          </p>
          {problem && (
            <p role="alert" className="failed">
              {problem}
            </p>
          )}
          <div className="buttons">
            {onResend && (
              <button type="button" className="primary" onClick={() => save(close, onResend)}>
                Save and send again
              </button>
            )}
            <button type="button" onClick={() => save(close)}>
              Save
            </button>
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          </div>
        </div>
      )}
    </Dialog>
  );
}
