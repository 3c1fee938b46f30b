import type { AgentTool, Example } from "@gerbil/core";
import {
  type CorrectedCase,
  type Correction,
  messageOf,
  readCorrection,
  sortedJson,
} from "@gerbil/core/internal";
import { useMemo } from "react";
import { useStoredState } from "../stored-state.ts";

/** An example, and the same as an eval case. */
type Kept = Pick<Correction, "prompt" | "calls"> & { evalCase: CorrectedCase };

export interface Corrections {
  /** `problem` says why one is not in use, such as that its tool is switched off. */
  all: (Kept & { problem?: string })[];
  /** Those that fit the tools as they are now. */
  examples: Example[];
  cases: CorrectedCase[];
  /** Whether the browser has refused to store a change. */
  isUnsaved: boolean;
  /** It throws if the correction does not fit the tools. */
  add(correction: Correction): void;
  /** Adds examples, whether or not they fit the tools. Each replaces a different one for the same message. */
  load(examples: readonly Example[]): void;
  remove(prompt: string): void;
}

function checked(kept: Kept, tools: readonly AgentTool[]): Corrections["all"][number] {
  if (tools.length === 0) return { ...kept, problem: "No tool is switched on." };
  try {
    readCorrection({ ...kept, history: [] }, tools);
    return kept;
  } catch (error) {
    return { ...kept, problem: messageOf(error) };
  }
}

function withLoaded(current: readonly Kept[], examples: readonly Example[]): Kept[] {
  const byPrompt = new Map(current.map((kept) => [kept.prompt, kept]));
  for (const example of examples as Pick<Kept, "prompt" | "calls">[]) {
    // One that is here already keeps its case, which has the conversation before the message.
    if (sortedJson(byPrompt.get(example.prompt)?.calls ?? null) !== sortedJson(example.calls))
      byPrompt.set(example.prompt, { ...example, evalCase: example });
  }
  return [...byPrompt.values()];
}

export function useCorrections(tools: readonly AgentTool[]): Corrections {
  const [stored, update, saved] = useStoredState<Kept[]>({
    key: "corrections",
    initial: [],
    isValid: (value) => Array.isArray(value) && value.every((each) => Array.isArray(each?.calls)),
    shared: true,
  });
  // The page renders for every piece of a reply.
  const all = useMemo(() => stored.map((kept) => checked(kept, tools)), [stored, tools]);
  const fitting = all.filter(({ problem }) => !problem);
  return {
    all,
    examples: fitting.map(({ prompt, calls }) => ({ prompt, calls })),
    cases: fitting.map(({ evalCase }) => evalCase),
    isUnsaved: stored !== saved,
    add(correction) {
      const { example, evalCase } = readCorrection(correction, tools);
      const kept = { prompt: example.prompt, calls: evalCase.calls, evalCase };
      update((current) => [...current.filter(({ prompt }) => prompt !== kept.prompt), kept]);
    },
    load: (examples) => update((current) => withLoaded(current, examples)),
    remove: (prompt) => update((current) => current.filter((each) => each.prompt !== prompt)),
  };
}
