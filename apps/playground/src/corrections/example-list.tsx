import type { AgentTool } from "@gerbil/core";
import { normaliseTool } from "@gerbil/core/internal";
import type { ReactNode } from "react";
import { DownloadLink } from "../download-link.tsx";
import { callsText } from "./call-draft.ts";
import { LoadExamples } from "./load-examples.tsx";
import type { Corrections } from "./use-corrections.ts";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** What `gerbil eval` needs of a tool, so that a case runs without a project. */
function declarationOf(tool: AgentTool): object {
  const { spec, settings } = normaliseTool(tool, { runnable: false });
  return { ...spec, sideEffects: settings.sideEffects };
}

interface Props {
  corrections: Corrections;
  tools: readonly AgentTool[];
  model: string;
}

export function ExampleList(props: Props): ReactNode {
  return (
    <div className="log scroll">
      <KeptExamples {...props} />
      <LoadExamples onLoad={props.corrections.load} />
    </div>
  );
}

function KeptExamples({ corrections: { all, examples, cases, remove }, tools, model }: Props): ReactNode {
  if (all.length === 0)
    return (
      <p className="hint">
        When a reply is wrong, press “Correct this” below it. Each correction is kept here, as an example and
        as an eval case.
      </p>
    );
  const declared = tools.map(declarationOf);
  return (
    <>
      <ul aria-label="Examples">
        {all.map(({ prompt, calls, problem }) => (
          <li key={prompt} className="tool">
            <span className="option">
              <span>
                {prompt}
                <small>→ {callsText(calls)}</small>
                {problem && <small className="failed">Not in use. {problem}</small>}
              </span>
            </span>
            <button type="button" aria-label={`Remove ${prompt}`} onClick={() => remove(prompt)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
      <div className="buttons">
        <DownloadLink name="examples.json" text={json(examples)} />
        <DownloadLink name="cases.json" text={json(cases.map((each) => ({ ...each, tools: declared })))} />
      </div>
      <p className="hint">
        To run the cases in Node: <code>gerbil eval cases.json --model {model} --examples examples.json</code>
      </p>
    </>
  );
}
