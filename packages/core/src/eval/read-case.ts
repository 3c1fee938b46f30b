import { decisionSettings } from "../engine/deciding/decision-options.ts";
import { type Prompt, toMessages } from "../engine/prompt.ts";
import type { Example } from "../model/example.ts";
import { fitExamples, readExamples } from "../tools/examples.ts";
import type { Tool } from "../tools/normalise.ts";
import type { Case } from "./case.ts";
import { checkExpected } from "./check-expected.ts";
import { expectedCall } from "./expected-calls.ts";

/** A benchmark's rows are run as they are, even those that no valid call could pass. */
export function readCase(
  entry: Record<string, unknown>,
  tools: Tool[],
  isBenchmark = false,
): Omit<Case, "id" | "file"> {
  for (const key of ["prompt", "calls"]) {
    if (!(key in entry))
      throw new Error(
        `The case has no "${key}". It needs a prompt and calls, which are [] if no tool is needed.`,
      );
  }
  if (tools.length === 0)
    throw new Error('There are no tools. Add "tools" to the cases, or give a project with --dir.');
  const calls = entry.calls === "any" ? "any" : [entry.calls ?? []].flat().map(expectedCall);
  for (const call of calls === "any" ? [] : calls) {
    const { name } = call;
    const tool = tools.find(({ spec }) => spec.name === name);
    if (!tool)
      throw new Error(
        `It expects a call to ${JSON.stringify(name)}, and the tools are: ${tools.map(({ spec }) => spec.name).join(", ")}.`,
      );
    if (!isBenchmark) checkExpected(call, tool.spec);
  }
  const prompt = toMessages(
    (typeof entry.prompt === "number" ? String(entry.prompt) : entry.prompt) as Prompt,
    undefined,
  );
  return {
    kind: String(entry.kind ?? "") || undefined,
    prompt,
    ...(entry.now !== undefined && { now: decisionSettings({ now: entry.now as string }).now }),
    tools,
    calls,
    written: entry.calls ?? [],
  };
}

/** The examples that a file or an app declares beside its tools. */
export function examplesOf(given: unknown, tools: readonly Tool[]): Example[] {
  const fail = (problem: string): never => {
    throw new Error(`In "examples", ${problem}`);
  };
  return fitExamples(
    readExamples(given ?? [], fail),
    new Map(tools.map(({ spec, schema }) => [spec.name, schema])),
    fail,
  );
}

export function lowerKeys(object: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).map(([key, item]) => [key.toLowerCase(), item]));
}
