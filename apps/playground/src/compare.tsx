import { type DecisionEvent, MemoryStore } from "@gerbil/core";
import { type UseAgentOptions, type UseAgentResult, useAgent } from "@gerbil/hooks";
import { type ReactNode, useRef, useState } from "react";
import { Activity } from "./activity.tsx";
import { Receipt, whyIncomplete } from "./chat/receipt.tsx";
import { Steps } from "./chat/steps.tsx";
import { WithheldNotes } from "./chat/withheld-notes.tsx";
import { Composer } from "./composer.tsx";
import { type Task, updateTasks } from "./todo/use-tasks.ts";

const store = new MemoryStore();
/** A small model that is left alone may write for minutes. */
const maxTokens = 60;

type SideAgent = UseAgentResult & { decisions: DecisionEvent[] };

/** An agent that keeps its decisions until it is reset. */
function useSide(options: UseAgentOptions): SideAgent {
  const [decisions, setDecisions] = useState<DecisionEvent[]>([]);
  const agent = useAgent({
    ...options,
    onEvent: (event) => event.type === "decision" && setDecisions((earlier) => [...earlier, event]),
  });
  const reset = (): void => {
    setDecisions([]);
    agent.reset();
  };
  return { ...agent, decisions, reset };
}

function approve({ tool, args }: { tool: string; args: unknown }): boolean {
  return confirm(`Let the model run ${tool} ${JSON.stringify(args)}?`);
}

/** One prompt, run twice on the chat's own worker. */
export function Compare({ options, tasks }: { options: UseAgentOptions; tasks: Task[] }): ReactNode {
  const [prompt, setPrompt] = useState("Mark call the dentist as done");
  const [isRunning, setRunning] = useState(false);
  const shared = { ...options, store, approve, maxTokens };
  const on = useSide(shared);
  const off = useSide({ ...shared, grammar: false, examples: undefined, minConfidence: undefined });
  const [stopped, input] = [useRef(false), useRef<HTMLInputElement>(null)];
  const start = async (text: string): Promise<void> => {
    stopped.current = false;
    setRunning(true);
    for (const agent of [on, off]) agent.reset();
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
        The same prompt and tools, with Gerbil's grammar and checks, and then with the model left alone. The
        tools run both times, on a copy of the list, and a turn ends after {maxTokens} tokens.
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

function Side({ title, agent, isNext }: { title: string; agent: SideAgent; isNext?: boolean }): ReactNode {
  const { steps, answer, streamingText, isRunning, error, finishReason, stopped } = agent;
  const shortfall = whyIncomplete(agent);
  const answered = steps.at(-1)?.kind === "answer";
  return (
    <section className="log side" aria-label={title} aria-busy={isRunning}>
      <h2>
        {title} {answered && steps.length === 1 && <b className="badge">no call</b>}
      </h2>
      <WithheldNotes decisions={agent.decisions} />
      <Steps steps={answered ? steps : [...steps, { kind: "answer", text: streamingText || answer }]} />
      {shortfall && <p className="step note">{shortfall}</p>}
      {(finishReason || stopped || error) && <Receipt actions={agent.actions} />}
      {isRunning && !streamingText && <Activity agent={agent} />}
      {isNext && <div className="working">This side runs next.</div>}
      {error && <p className="step failed">{error}</p>}
    </section>
  );
}
