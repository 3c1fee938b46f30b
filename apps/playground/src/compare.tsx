import { MemoryStore } from "@gerbil/core";
import { type UseAgentOptions, type UseAgentResult, useAgent } from "@gerbil/hooks";
import { type ReactNode, useRef, useState } from "react";
import { Activity } from "./activity.tsx";
import { Steps } from "./chat/steps.tsx";
import { Composer } from "./composer.tsx";
import { type Task, updateTasks } from "./todo/use-tasks.ts";

const store = new MemoryStore();

function approve({ tool, args }: { tool: string; args: unknown }): boolean {
  return confirm(`Let the model run ${tool} ${JSON.stringify(args)}?`);
}

/** One prompt, run twice on the chat's own worker. */
export function Compare({ options, tasks }: { options: UseAgentOptions; tasks: Task[] }): ReactNode {
  const [prompt, setPrompt] = useState("Mark call the dentist as done");
  const [isRunning, setRunning] = useState(false);
  const shared = { ...options, store, approve, maxSteps: 2, maxTokens: 60 };
  const on = useAgent(shared);
  const off = useAgent({ ...shared, grammar: false, examples: undefined, minConfidence: undefined });
  const [stopped, input] = [useRef(false), useRef<HTMLInputElement>(null)];
  const start = async (text: string): Promise<void> => {
    stopped.current = false;
    setRunning(true);
    off.reset();
    for (const agent of [on, off]) {
      await updateTasks(store, () => tasks);
      // Each side shows its own failure.
      if (!stopped.current) await agent.run(text).catch(() => {});
    }
    setRunning(false);
  };
  const stop = (): void => {
    stopped.current = true;
    for (const agent of [on, off]) agent.stop();
  };
  return (
    <>
      <p className="hint">
        The same prompt and tools, with Gerbil's grammar and guide, and then with the model left alone. The
        tools run both times, on a copy of the list.
      </p>
      <Composer
        input={input}
        label="Prompt to compare"
        action="Run both"
        value={prompt}
        isRunning={isRunning}
        onChange={setPrompt}
        onSend={start}
        onStop={stop}
      />
      <Side title="Grammar on" agent={on} />
      <Side title="Grammar off" agent={off} isNext={on.isRunning} />
    </>
  );
}

function Side({
  title,
  agent,
  isNext,
}: {
  title: string;
  agent: UseAgentResult;
  isNext?: boolean;
}): ReactNode {
  const { steps, streamingText, isRunning, error } = agent;
  const answered = steps.at(-1)?.kind === "answer";
  return (
    <section className="log side" aria-label={title} aria-busy={isRunning}>
      <h2>
        {title} {answered && steps.length === 1 && <b className="badge">no call</b>}
      </h2>
      <Steps steps={answered ? steps : [...steps, { kind: "answer", text: streamingText }]} />
      {isRunning && !streamingText && <Activity agent={agent} />}
      {isNext && <div className="working">This side runs next.</div>}
      {error && <p className="step failed">{error}</p>}
    </section>
  );
}
