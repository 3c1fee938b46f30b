import type { AgentStep } from "@gerbil/hooks";
import type { ReactNode } from "react";

export type Line = AgentStep | { kind: "question"; text: string };

/** Lines of a conversation. They only ever grow at the end, so their places are their keys. */
export function Steps({ lines }: { lines: readonly Line[] }): ReactNode {
  return [...lines.entries()].map(([place, line]) =>
    "text" in line ? (
      line.text && (
        <p key={place} className={`bubble ${line.kind}`}>
          {line.text}
        </p>
      )
    ) : line.kind === "tool_call" ? (
      <code key={place} className="step call">
        → {line.tool} {JSON.stringify(line.args)}
      </code>
    ) : (
      <code key={place} className={line.isError ? "step failed" : "step result"}>
        ← {line.result}
      </code>
    ),
  );
}
