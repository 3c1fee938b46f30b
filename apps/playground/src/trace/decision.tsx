import type { DecisionEvent } from "@gerbil/core";
import { type CallDescription, describeDecision } from "@gerbil/core/internal";
import type { ReactNode, SyntheticEvent } from "react";

/** For a `details` element, which may open below the edge of the list that it is in. */
export function reveal({ currentTarget }: SyntheticEvent<HTMLDetailsElement>): void {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
}

/** How one turn was decided: the tools weighed, each value's source, the confidence and the checks. */
export function Decision({ decision }: { decision: DecisionEvent }): ReactNode {
  const { outcome, confidence, tools, example, calls } = describeDecision(decision);
  return (
    <dl className="facts">
      {tools.length > 0 && (
        <>
          <dt>Tools weighed</dt>
          <dd>{tools.map(({ name, score }) => (score ? `${name} ${score}` : name)).join(", ")}</dd>
        </>
      )}
      {example && (
        <>
          <dt>Closest example</dt>
          <dd>
            “{example.prompt}” → {example.leadsTo}, {example.similarity} alike
          </dd>
        </>
      )}
      {[...calls.entries()].map(([place, call]) => (
        <Call key={place} {...call} />
      ))}
      <dt>Outcome</dt>
      <dd>
        {outcome}
        {confidence && `, confidence ${confidence}`}
      </dd>
    </dl>
  );
}

function Call({ name, withheld, confidence, values, checks }: CallDescription): ReactNode {
  return (
    <>
      <dt>{withheld ? "Withheld" : "Call"}</dt>
      <dd>
        <p>
          <b>{name}</b>
          {confidence && `, confidence ${confidence}`}
        </p>
        {values.map(({ name, json, source }) => (
          <p key={name}>
            {name} = {json}
            {source && `, ${source}`}
          </p>
        ))}
        {checks.map(({ passed, text }) => (
          <p key={text} className={passed ? "result" : "failed"}>
            {text}
          </p>
        ))}
      </dd>
    </>
  );
}
