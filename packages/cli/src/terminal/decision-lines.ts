import type { DecisionEvent } from "@gerbil/core";
import { type CallDescription, describeDecision } from "@gerbil/core/internal";
import { brief } from "./brief.ts";

const shownTools = 5;

/** A turn's decision, as lines for a terminal. */
export function decisionLines(decision: DecisionEvent): string[] {
  const { model, fallbackError } = decision;
  const { outcome, confidence, tools, example, calls } = describeDecision(decision);
  const weighed = tools.slice(0, shownTools).map(({ name, score }) => (score ? `${name} ${score}` : name));
  const more = tools.length > shownTools ? ` and ${tools.length - shownTools} more` : "";
  return [
    `Decision of ${model}: ${outcome}${confidence ? ` (confidence ${confidence})` : ""}`,
    ...(weighed.length > 0 ? [`  Tools weighed: ${weighed.join(", ")}${more}`] : []),
    ...(example
      ? [
          `  Closest example: ${brief(JSON.stringify(example.prompt))} → ${example.leadsTo}, ${example.similarity} alike`,
        ]
      : []),
    ...calls.flatMap(callLines),
    ...(fallbackError ? [`  The fallback failed: ${brief(fallbackError)}`] : []),
  ];
}

function callLines({ name, withheld, confidence, values, checks }: CallDescription): string[] {
  return [
    `  ${withheld ? "Withheld" : "Call"}: ${name}${confidence ? `, confidence ${confidence}` : ""}`,
    ...values.map(
      ({ name, json, source }) => `    ${brief(`${name} = ${json}`)}${source ? `, ${source}` : ""}`,
    ),
    ...checks.map(({ text }) => `    ${text}`),
  ];
}
