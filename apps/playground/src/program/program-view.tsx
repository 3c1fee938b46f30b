import { messageOf, nodeProgram, type ProgramParts, reactProgram } from "@gerbil/core/internal";
import { type ReactNode, useState } from "react";
import { DownloadLink } from "../download-link.tsx";
import type { ToolFiles } from "../tools/use-tool-files.ts";
import { inlineTools } from "./inline-tools.ts";

const targets = [
  { name: "Node", file: "agent.mjs", write: nodeProgram },
  { name: "React", file: "App.jsx", write: reactProgram },
] as const;

export function ProgramView({
  files,
  ...parts
}: { files: ToolFiles["active"] } & Omit<ProgramParts, "imports" | "tools">): ReactNode {
  const [target, setTarget] = useState<(typeof targets)[number]>(targets[0]);
  const [copied, setCopied] = useState<{ program: string; outcome: string }>();
  const program = target.write({ ...parts, ...inlineTools(files) });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(program);
      setCopied({ program, outcome: `Copied. Save it as ${target.file}.` });
    } catch (error) {
      setCopied({ program, outcome: `It could not be copied (${messageOf(error)}). Download it instead.` });
    }
  };
  return (
    <>
      <p className="hint">
        Your tools, examples and settings as one file, for a project that has Gerbil installed. Its list
        starts empty.
      </p>
      <fieldset className="buttons" aria-label="Program for">
        {targets.map((each) => (
          <label key={each.name}>
            <input type="radio" name="target" checked={each === target} onChange={() => setTarget(each)} />{" "}
            {each.name}
          </label>
        ))}
      </fieldset>
      <div className="buttons">
        <button type="button" className="primary" onClick={copy}>
          Copy as program
        </button>
        <DownloadLink name={target.file} text={program} />
      </div>
      <p role="status" className="hint">
        {copied?.program === program && copied.outcome}
      </p>
      <pre className="scroll">{program}</pre>
    </>
  );
}
