import type { UseAgentResult } from "@gerbil/hooks";
import { type ReactNode, useEffect, useState } from "react";

type Agent = Pick<UseAgentResult, "isReady" | "progress" | "steps">;

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

function phaseOf({ isReady, progress, steps }: Agent): string {
  if (progress?.type === "download")
    return `Downloading the model: ${megabytes(progress.loaded)} of ${megabytes(progress.total)} MB`;
  if (!isReady) return "Loading the model";
  const last = steps.at(-1);
  if (last?.kind === "tool_call") return `Running ${last.tool}`;
  return last ? "Reading the result" : "Reading the message";
}

/** What a busy agent is doing, and for how long it has been busy. */
export function Activity({ agent }: { agent: Agent }): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const start = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - start) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  const download = agent.progress?.type === "download" ? agent.progress : undefined;
  return (
    <div className="working">
      {phaseOf(agent)}… <span aria-hidden="true">{seconds > 0 && `${seconds} s`}</span>
      <progress aria-label="Progress" value={download?.loaded} max={download?.total} />
    </div>
  );
}
