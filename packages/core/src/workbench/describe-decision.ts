import type { DecidedCall, DecisionEvent } from "../model/decision.ts";
import type { Source, WithheldCall } from "../model/message.ts";

/** A proposed call in words. */
export interface CallDescription {
  name: string;
  /** Why it was withheld. Absent if it was made. */
  withheld?: string;
  confidence?: string;
  values: { name: string; json: string; source?: string }[];
  checks: { passed: boolean; text: string }[];
}

/** A turn's decision in words, for a terminal or a page to lay out. */
export interface DecisionDescription {
  outcome: string;
  /** Absent where the calls state their own. */
  confidence?: string;
  tools: { name: string; score?: string }[];
  example?: { prompt: string; leadsTo: string; similarity: string };
  calls: CallDescription[];
}

const sourceWords: Record<Source, string> = {
  user: "from the user's words",
  system: "from the system prompt",
  result: "from a tool's result",
  default: "the tool's default",
  model: "written by the model",
};
const outcomes: Record<DecisionEvent["outcome"], string> = {
  call: "make the call",
  look_up: "look something up first",
  ask: "ask the user",
  answer: "answer without a call",
  fallback: "too unsure, so hand the turn to the fallback",
};
const reasons: Record<WithheldCall["reason"], string> = {
  not_requested: "nobody asked for it",
  missing_value: "a value is missing",
  low_confidence: "it waits for a yes",
};
const questions = {
  intent: "Asked for?",
  sources: "Values given?",
  confidence: "Sure enough?",
};

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function describeDecision(decision: DecisionEvent): DecisionDescription {
  const { outcome, confidence, example } = decision;
  const makesCall = outcome !== "fallback" && decision.calls.some(({ withheld }) => !withheld);
  return {
    outcome: outcomes[outcome],
    confidence: confidence === undefined || makesCall ? undefined : percent(confidence),
    tools: decision.tools.map(({ name, score }) => ({
      name,
      score: score === undefined ? undefined : percent(score),
    })),
    example: example && {
      prompt: example.prompt,
      leadsTo: example.tools.join(", ") || "no call",
      similarity: percent(example.similarity),
    },
    calls: decision.calls.map(describeCall),
  };
}

function describeCall({
  name,
  args,
  confidence,
  sources = {},
  checks,
  withheld,
}: DecidedCall): CallDescription {
  return {
    name,
    withheld: withheld && reasons[withheld],
    confidence: confidence === undefined ? undefined : percent(confidence),
    values: Object.entries(Object(args)).map(([key, value]) => ({
      name: key,
      json: JSON.stringify(value),
      source: Object.hasOwn(sources, key) ? sourceWords[sources[key] as Source] : undefined,
    })),
    checks: checks.map(({ check, passed, reason }) => ({
      passed,
      text: `${questions[check]} ${passed ? "Yes" : "No"}. ${reason}`,
    })),
  };
}
