import { join } from "node:path";
import type { Example } from "@gerbil/core";
import { type Case, correctedMessage } from "@gerbil/core/internal";
import { examplesFile, readProjectExamples } from "../project/project-examples.ts";

/** Says that the project has examples, which an eval loads only if it is asked to. */
export function unusedExamplesNote(dir = "."): string | undefined {
  if (readProjectExamples({ dir }, () => {}).length === 0) return undefined;
  return `This eval runs without the project's examples. To measure with them too, add --compare examples=${join(dir, examplesFile)}`;
}

/** Warns of cases whose answer the model is shown. */
export function overlapWarning(
  cases: readonly Case[],
  examples: readonly Example[],
  file: string,
): string | undefined {
  const taught = new Set(examples.map((example) => correctedMessage(example).toLowerCase()));
  const count = cases.filter((each) => taught.has(correctedMessage(each).toLowerCase())).length;
  if (count === 0) return undefined;
  return `${file} has an example with the same message as ${count} of ${cases.length} cases. Those show that the examples hold, and not how well the model does on new messages.`;
}
