import type { AgentTool } from "@gerbil/core";
import { type Correction, messageOf } from "@gerbil/core/internal";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Dialog } from "../dialog.tsx";
import { callOf, draftOf } from "./call-draft.ts";
import { CallForm } from "./call-form.tsx";

export function CorrectionDialog({
  prompt,
  calls,
  tools,
  onSave,
  onResend,
  onClose,
}: {
  prompt: string;
  /** What the form starts from. */
  calls: Correction["calls"];
  /** At least one. */
  tools: readonly AgentTool[];
  /** It throws if the calls do not fit the tools. */
  onSave(calls: Correction["calls"]): void;
  onResend?(): void;
  onClose(): void;
}): ReactNode {
  const [first] = useState(() =>
    calls.filter(({ name }) => tools.some((tool) => tool.name === name)).map(draftOf),
  );
  const [drafts, setDrafts] = useState(first);
  const [problem, setProblem] = useState<string>();
  const addButton = useRef<HTMLButtonElement>(null);
  const save = (...afterwards: (() => void)[]): void => {
    try {
      // The chat has to be rendered with the new example before the message is sent again.
      flushSync(() => onSave(drafts.map((draft) => callOf(draft, tools))));
      for (const step of afterwards) step();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const add = (): void => setDrafts([...drafts, { name: tools[0]?.name ?? "", texts: {} }]);
  const remove = (place: number): void => {
    setDrafts(drafts.toSpliced(place, 1));
    addButton.current?.focus();
  };
  return (
    <Dialog title="What should this message do?" hasChanges={drafts !== first} onClose={onClose}>
      {({ close, cancel }) => (
        <form
          className="log"
          onSubmit={(event) => {
            event.preventDefault();
            save(close);
          }}
        >
          <p className="bubble">{prompt}</p>
          {[...drafts.entries()].map(([place, draft]) => (
            <CallForm
              key={place}
              draft={draft}
              tools={tools}
              onChange={(changed) => setDrafts(drafts.with(place, changed))}
              onRemove={() => remove(place)}
            />
          ))}
          {drafts.length === 0 && <p>No call: the message should only be answered.</p>}
          <div className="buttons">
            <button type="button" ref={addButton} onClick={add}>
              Add a call
            </button>
          </div>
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
            <button type="submit">Save</button>
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
