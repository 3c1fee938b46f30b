import { resolve } from "node:path";
import { saveFile } from "../project/save-file.ts";

const snakeCase = /^[a-z][a-z0-9]*(?:_[a-z0-9]+)*$/;
const maxLength = 64;

/** Why a new tool cannot have this name. */
export function nameProblem(name: string, takenNames: readonly string[]): string | undefined {
  if (!snakeCase.test(name) || name.length > maxLength)
    return `A name is snake_case, such as get_weather, of at most ${maxLength} characters.`;
  return takenNames.includes(name) ? `There is a tool named ${name} already.` : undefined;
}

export function toolPath(dir: string | undefined, name: string): string {
  const problem = nameProblem(name, []);
  if (problem) throw new Error(problem);
  return resolve(dir ?? ".", ".gerbil", "tools", `${name}.tool.ts`);
}

/** Writes a tool's file. One that exists is replaced only with `overwrite`, and then atomically. */
export async function saveTool(
  dir: string | undefined,
  name: string,
  source: string,
  options: { overwrite?: boolean } = {},
): Promise<"saved" | "exists"> {
  return saveFile(toolPath(dir, name), source, options);
}
