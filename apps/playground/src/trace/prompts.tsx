import type { PromptEvent } from "@gerbil/core";
import type { ReactNode } from "react";

export function Prompts({ prompts }: { prompts: readonly PromptEvent[] }): ReactNode {
  if (prompts.length === 0)
    return <p className="hint">The exact prompts and grammars of your last message appear here.</p>;
  return (
    <div className="scroll">
      {[...prompts.entries()].map(([place, { prompt, grammar, trigger }]) => (
        <details key={place} open={place === prompts.length - 1}>
          <summary>{place + 1}. Model turn</summary>
          <h2>Prompt</h2>
          <pre>{prompt}</pre>
          <h2>Grammar{trigger && `, after ${trigger}`}</h2>
          <pre>{grammar ?? "None: the text is free."}</pre>
        </details>
      ))}
    </div>
  );
}
