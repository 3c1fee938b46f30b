import type { ReactNode } from "react";

const tour = [
  { prompt: "Add a task to book a haircut", shows: "A job that changes the list" },
  { prompt: "Don't delete water the plants", shows: "A call that nobody wants" },
  { prompt: "Delete water the plants", shows: "A call that needs your approval" },
  { prompt: "I have to renew my passport", shows: "A wording that you may have to teach" },
];

/** The whole tour at first, and then the next message of it that has not been sent. */
export function Suggestions({ sent, onSend }: { sent: string[]; onSend(prompt: string): void }): ReactNode {
  const left = tour.filter(({ prompt }) => !sent.includes(prompt));
  return (
    <div className={sent.length === 0 ? "suggestions welcome" : "suggestions"}>
      {sent.length === 0 && <h2>Ask the agent to work on the list</h2>}
      {left.slice(0, sent.length === 0 ? undefined : 1).map(({ prompt, shows }) => (
        <button type="button" key={prompt} onClick={() => onSend(prompt)}>
          {prompt}
          <small>{shows}</small>
        </button>
      ))}
    </div>
  );
}
