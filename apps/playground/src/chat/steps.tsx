import type { AgentStep } from "@gerbil/core";
import { isDenial } from "@gerbil/core/internal";
import type { ReactNode } from "react";

/** A reply's steps. They only ever grow at the end, so their places are their keys. */
export function Steps({ steps }: { steps: readonly AgentStep[] }): ReactNode {
  return [...steps.entries()].map(([place, step]) => <Step key={place} step={step} />);
}

function Step({ step }: { step: AgentStep }): ReactNode {
  if (step.kind === "answer") return step.text && <p className="bubble">{step.text}</p>;
  if (step.kind === "tool_call")
    return (
      <code className="step call">
        → {step.tool} {JSON.stringify(step.args)}
      </code>
    );
  if (step.isError && isDenial(step.tool, step.result))
    return <p className="step note">You denied this call, so it did not run.</p>;
  if (step.isError) return <p className="step failed">{step.result.replace(/^Error: /, "")}</p>;
  return <code className="step result">← {step.result}</code>;
}
