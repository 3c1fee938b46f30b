import { readdir, stat } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { GerbilError } from "@gerbil/core";
import { Fault, type Mention } from "./fault.ts";

/** An error in a file of a project. */
export interface ProjectError {
  /** The path of the file. */
  file: string;
  /** The line of the error, counted from 1. */
  line: number;
  /** What is wrong. The text begins with the file's relative path and the line. */
  message: string;
}

/** A project's absolute path, with a list for the faults of its files. */
export async function openFolder(
  dir: string,
): Promise<{ root: string; errors: ProjectError[]; report(fault: Fault): void }> {
  const root = resolve(dir);
  if (!(await stat(root).catch(() => undefined))?.isDirectory()) {
    throw new GerbilError("project_not_found", `There is no folder at ${root}. Check the project's path.`);
  }
  const errors: ProjectError[] = [];
  const report = ({ place: { file, line }, message: problem }: Fault): void => {
    const message = `${relative(root, file)}:${line}: ${problem}`;
    // Several tools may name one broken module.
    if (!errors.some((error) => error.message === message)) errors.push({ file, line, message });
  };
  return { root, errors, report };
}

export async function filesOf(root: string, kind: string, pattern: RegExp): Promise<string[]> {
  const folder = join(root, ".gerbil", kind);
  const names = await readdir(folder).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === "ENOENT") return [];
    throw new GerbilError("project_not_found", `The ${kind} cannot be listed: ${cause.message}`, { cause });
  });
  // Editors and macOS leave hidden companions beside a file.
  return names
    .filter((name) => !name.startsWith(".") && pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** What each file holds, which may be several things. Of two with one name, the first is kept. */
export async function loadEach<Loaded extends Mention>(
  files: readonly string[],
  report: (fault: Fault) => void,
  load: (file: string) => Promise<Loaded | Loaded[]>,
): Promise<Loaded[]> {
  const kept = new Map<string, Loaded>();
  for (const file of files) {
    try {
      for (const loaded of [await load(file)].flat() as Loaded[]) {
        const twin = kept.get(loaded.name);
        if (!twin) kept.set(loaded.name, loaded);
        else
          report(
            new Fault(
              loaded,
              `Duplicate name: ${basename(twin.file)} already defines "${twin.name}". Rename one of them.`,
            ),
          );
      }
    } catch (error) {
      report(Fault.at({ file, line: 1 }, error));
    }
  }
  return [...kept.values()];
}
