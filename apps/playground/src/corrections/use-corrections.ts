import type { AgentTool, Example } from "@gerbil/core";
import { type CorrectedCase, type Correction, messageOf, readCorrection } from "@gerbil/core/internal";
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
  /** It throws if the correction does not fit the tools. */
  add(correction: Correction): void;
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

export function useCorrections(tools: readonly AgentTool[]): Corrections {
  const [stored, update] = useStoredState<Kept[]>({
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
    add(correction) {
      const { example, evalCase } = readCorrection(correction, tools);
      const kept = { prompt: example.prompt, calls: evalCase.calls, evalCase };
      update((current) => [...current.filter(({ prompt }) => prompt !== kept.prompt), kept]);
    },
    remove: (prompt) => update((current) => current.filter((each) => each.prompt !== prompt)),
  };
}
