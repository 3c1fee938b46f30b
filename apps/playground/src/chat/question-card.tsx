import type { Question } from "@gerbil/hooks";
import { type ReactNode, useState } from "react";

/** What the run waits for. It is saved, so it is still here after a reload. */
export function QuestionCard({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer(value: unknown): Promise<void>;
}): ReactNode {
  const [text, setText] = useState("");
  // The conversation shows a failure.
  const answer = (value: unknown): void => void onAnswer(value).catch(() => {});
  const isApproval = question.kind === "approval";
  return (
    <form
      className="asking"
      aria-label="Question"
      onSubmit={(event) => {
        event.preventDefault();
        answer(isApproval || text);
      }}
    >
      <p>{question.prompt}</p>
      <div className="buttons">
        {question.options?.map((option) => (
          <button type="button" key={option} onClick={() => answer(option)}>
            {option}
          </button>
        ))}
        {!isApproval && (
          <input aria-label="Answer" value={text} onChange={({ target }) => setText(target.value)} />
        )}
        <button type="submit" className="primary">
          {isApproval ? "Approve" : "Answer"}
        </button>
        {isApproval && (
          <button type="button" onClick={() => answer(false)}>
            Deny
          </button>
        )}
      </div>
      <p className="hint">The run is saved. Reload the page, and it still waits.</p>
    </form>
  );
}
