import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { AgentTool } from "@gerbil/core";
import {
  type Correction,
  correctedMessage,
  isRecord,
  messageOf,
  readCorrection,
} from "@gerbil/core/internal";
import { JsonList } from "../../project/json-list.ts";
import { examplesFile } from "../../project/project-examples.ts";
import { withFilesLocked } from "../../project/save-file.ts";

export const casesFile = ".gerbil/cases.json";

/**
 * Keeps a correction as an example and as a case, in place of any for the same prompt. Neither file is written unless
 * both can be read. `builtins` are the built-in tools among `tools`, which an eval would not have by itself.
 */
export async function saveCorrection(
  correction: Correction,
  { dir = ".", tools, builtins }: { dir?: string; tools: readonly AgentTool[]; builtins: readonly string[] },
): Promise<void> {
  const { example, evalCase } = readCorrection(correction, tools);
  const isSame = (item: unknown): boolean => isRecord(item) && correctedMessage(item) === example.prompt;
  // "Yes" after one question is another case than "Yes" after another.
  const isSameCase = (item: unknown): boolean =>
    isRecord(item) && isDeepStrictEqual(item.prompt, evalCase.prompt);
  // Another REPL may save at the same moment.
  await withFilesLocked([join(dir, examplesFile), join(dir, casesFile)], async () => {
    const [examples, cases] = [openList(dir, examplesFile), openList(dir, casesFile)];
    const { id, kind }: Record<string, unknown> = Object(cases.items.find(isSameCase));
    await examples.put(example, isSame);
    await cases.put({ id, kind, ...evalCase, ...(builtins.length > 0 && { with: builtins }) }, isSameCase);
    await examples.save();
    await cases.save();
  });
}

function openList(dir: string, file: string): JsonList {
  try {
    return new JsonList(join(dir, file));
  } catch (cause) {
    throw new Error(
      `Nothing was saved, since ${file} cannot be read. ${messageOf(cause)} Fix it, and save again.`,
      {
        cause,
      },
    );
  }
}
