import type { Situation } from "../mentions/situation.ts";
import type { CheckVerdict, DecidedCall } from "../model/decision.ts";
import type { Call } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import { actionsOf, effectOf } from "./actions.ts";
import { listOf } from "./ask.ts";
import type { Withholding } from "./check-call.ts";
import { type Mood, moodOf } from "./mood.ts";
import { teachesNoCall } from "./taught.ts";

const whyNot: Partial<Record<Mood, string>> = {
  refusal: "The message says not to do this.",
  question: "The message asks a question, and not for this action.",
  past: "The message tells of something that is past.",
  report: "The message tells of something that is past.",
  hypothetical: "The message only supposes this.",
};

export function explainPassed(call: Call, request: ModelRequest): DecidedCall {
  if (!call.sources) return { ...call, checks: [] };
  const reason = "No value was made up.";
  return { ...call, checks: [wanted(call, request), { check: "sources", passed: true, reason }] };
}

export function explainWithheld(held: Withholding, situation: Situation, request: ModelRequest): DecidedCall {
  const { name, args, reason, missing } = held.withheld;
  const checks: CheckVerdict[] = missing
    ? [
        wanted({ name, args }, request),
        { check: "sources", passed: false, reason: `The conversation has no value for ${listOf(missing)}.` },
      ]
    : [{ check: "intent", passed: false, reason: whyUnwanted(held, situation, request) }];
  return { name, args, sources: held.sources, withheld: reason, checks };
}

function wanted(call: Call, { toolChoice, sideEffects }: ModelRequest): CheckVerdict {
  const reason =
    toolChoice !== "auto"
      ? "toolChoice demands a call."
      : effectOf(call, sideEffects) === "read"
        ? "The tool only reads."
        : "The conversation asks for this.";
  return { check: "intent", passed: true, reason };
}

function whyUnwanted(
  { tool, limit, conditional, question, repeated }: Withholding,
  situation: Situation,
  request: ModelRequest,
): string {
  if (limit !== undefined) return `The system prompt sets a limit of ${limit}.`;
  if (conditional) return "The request has a condition, and nothing has settled it yet.";
  if (repeated) return "The turn already has this call.";
  if (question) return "It is not clear enough that this tool is meant.";
  if (teachesNoCall(tool, request)) return "The message is like an example that needs no call.";
  return (
    whyNot[moodOf(situation.request.slice(0, 4000), actionsOf(tool))] ??
    "The conversation does not ask for this."
  );
}
