import type { Example } from "@gerbil/core";
import { messageOf, readExamples } from "@gerbil/core/internal";
import { type ReactNode, useRef, useState } from "react";

const maxMegabytes = 2;

async function examplesIn(file: File): Promise<Example[]> {
  if (file.size > maxMegabytes * 1e6) throw new Error(`it is larger than ${maxMegabytes} MB.`);
  return readExamples(JSON.parse(await file.text()), (problem) => {
    throw new Error(problem);
  });
}

/** Reads an examples.json. A file with any fault adds nothing. */
export function LoadExamples({ onLoad }: { onLoad(examples: Example[]): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; failed?: true }>();
  const load = async (file: File): Promise<void> => {
    try {
      const examples = await examplesIn(file);
      onLoad(examples);
      setOutcome({ text: `Loaded ${examples.length} ${examples.length === 1 ? "example" : "examples"}.` });
    } catch (error) {
      setOutcome({ text: `Nothing was loaded from ${file.name}: ${messageOf(error)}`, failed: true });
    }
  };
  return (
    <>
      <div className="buttons">
        <button type="button" onClick={() => input.current?.click()}>
          Load examples
        </button>
      </div>
      <input
        hidden
        type="file"
        accept=".json,application/json"
        ref={input}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void load(file);
          // The same file can then be chosen again.
          target.value = "";
        }}
      />
      {outcome && (
        <p role={outcome.failed ? "alert" : "status"} className={outcome.failed ? "failed" : "result"}>
          {outcome.text}
        </p>
      )}
    </>
  );
}
