import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Example } from "@gerbil/core";
import { examplesFor, fitExamples, messageOf, normaliseTools, readExamples } from "@gerbil/core/internal";
import { JsonList } from "./json-list.ts";

/** Where a project keeps the examples that the REPL saves. */
export const examplesFile = ".gerbil/examples.json";

interface ExampleFlags {
  dir?: string;
  examples?: string | false;
}

type Warn = (message: string) => void;

/** Whether `--examples` names the project's own file. */
export function namesProjectExamples({ dir = ".", examples }: ExampleFlags): boolean {
  const own = join(dir, examplesFile);
  return Boolean(
    examples && [own, examples].every(existsSync) && realpathSync(own) === realpathSync(examples),
  );
}

/** The project's examples, unless the flags turn them off or load them already. What cannot be read is left out. */
export function readProjectExamples(flags: ExampleFlags, warn: Warn): Example[] {
  if (flags.examples === false || namesProjectExamples(flags)) return [];
  let items: unknown[];
  try {
    ({ items } = new JsonList(join(flags.dir ?? ".", examplesFile)));
  } catch (error) {
    warn(`${examplesFile} is not used. ${messageOf(error)}`);
    return [];
  }
  return items.flatMap((item, index) =>
    unlessFaulty(warn, (fail) =>
      readExamples([item], (problem) => fail(problem.replace(/^example 1/, `example ${index + 1}`))),
    ),
  );
}

/** The examples that suit these tools. One for another tool is left out, and so, with a warning, is one whose arguments do not fit. */
export function fittingExamples(
  examples: readonly Example[],
  tools: readonly unknown[],
  warn: Warn,
): Example[] {
  if (examples.length === 0) return [];
  const schemas = new Map(
    normaliseTools(tools, { runnable: false }).map(({ spec, schema }) => [spec.name, schema]),
  );
  return examplesFor(examples, [...schemas.keys()]).flatMap((example) =>
    unlessFaulty(warn, (fail) => fitExamples([example], schemas, fail)),
  );
}

/** The project's examples for these tools. */
export function projectExamples(flags: ExampleFlags, tools: readonly unknown[], warn: Warn): Example[] {
  return fittingExamples(readProjectExamples(flags, warn), tools, warn);
}

function unlessFaulty(warn: Warn, read: (fail: (problem: string) => never) => Example[]): Example[] {
  try {
    return read((problem) => {
      throw new Error(problem);
    });
  } catch (error) {
    warn(`In ${examplesFile}, ${messageOf(error)} It is left out.`);
    return [];
  }
}
