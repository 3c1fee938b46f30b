import type { AgentEvent, DecisionEvent, SpeedEvent } from "@gerbil/core";
import { describeDecision } from "@gerbil/core/internal";

/** One line of the trace. It is stored, so it is plain JSON. */
export interface TraceEntry {
  kind: "turn" | "decision" | "call" | "result" | "person" | "failed";
  title: string;
  details?: string[];
  ms?: number;
  decision?: DecisionEvent;
}

const shownCharacters = 2000;
/** The time of fewer tokens says little about a rate. */
const ratedTokens = 3;

const cut = (text: string): string =>
  text.length > shownCharacters ? `${text.slice(0, shownCharacters)}…` : text;

/** `speed` is that of the turn that a `usage` event ends. */
export function entryFor(event: AgentEvent, speed: SpeedEvent | undefined): TraceEntry | undefined {
  switch (event.type) {
    case "usage":
      return turnEntry(speed);
    case "decision":
      return { kind: "decision", title: `Decision: ${describeDecision(event).outcome}`, decision: event };
    case "question":
      return { kind: "person", title: "Waiting for you", details: [cut(event.question.prompt)] };
    case "approval":
      return { kind: "person", title: `You ${event.approved ? "approved" : "denied"} ${event.tool}` };
    case "answer":
      return { kind: "person", title: "You answered", details: [cut(JSON.stringify(event.answer))] };
    case "call_start":
      return { kind: "call", title: `Call ${event.tool}`, details: [cut(JSON.stringify(event.args))] };
    case "call_end": {
      const [kind, title] = event.failure ? (["failed", "Error"] as const) : (["result", "Result"] as const);
      return { kind, title, details: [cut(event.result)], ms: event.durationMs };
    }
    case "refusal":
      // The person's answer has its own entry.
      if (event.failure === "denied") return undefined;
      return { kind: "failed", title: `Refused ${event.tool}`, details: [cut(event.message)] };
    default:
      return undefined;
  }
}

function turnEntry(speed: SpeedEvent | undefined): TraceEntry {
  const rates = speed ? [...workLine("Read", speed.reading), ...workLine("Wrote", speed.writing)] : [];
  return {
    kind: "turn",
    title: "Model turn",
    details: rates.length > 0 ? rates : ["No model time: the reply had only one possible wording."],
    ms: speed && speed.reading.ms + speed.writing.ms,
  };
}

function workLine(verb: string, { tokens, ms }: SpeedEvent["reading"]): string[] {
  if (tokens === 0) return [];
  const rate = tokens >= ratedTokens ? ` at ${((1000 * tokens) / ms).toFixed(1)} tokens/s` : "";
  return [`${verb} ${tokens} ${tokens === 1 ? "token" : "tokens"}${rate}`];
}
