import { readdir, stat } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { GerbilError } from "@gerbil/core";
import type { ProjectTool } from "./tool-file.ts";

/** A file that could not be loaded. */
export interface ProjectError {
  /** Its path. */
  file: string;
  line: number;
  /** The cause, after the file's place in the project and the line. */
  message: string;
}

/** What a project's `.gerbil` folder holds. */
export interface Project {
  tools: ProjectTool[];
  /** Empty: a project holds only tools. */
  agents: never[];
  errors: ProjectError[];
}

/** Editors and macOS leave hidden companions beside a file. */
const toolFileName = /^[^.].*\.tool\.(?:ts|js|mjs)$/i;

/** Loads `.gerbil/tools/*.tool.{ts,js,mjs}`, which runs those files. A broken one is reported, and the others load. */
export async function loadProject(dir: string = process.cwd()): Promise<Project> {
  const root = resolve(dir);
  if (!(await stat(root).catch(() => undefined))?.isDirectory()) {
    throw new GerbilError("project_not_found", `There is no folder at ${root}. Check the project's path.`);
  }
  const folder = join(root, ".gerbil", "tools");
  const names = await readdir(folder).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === "ENOENT") return [];
    throw new GerbilError("project_not_found", `The tools cannot be listed: ${cause.message}`, { cause });
  });

  const project: Project = { tools: [], agents: [], errors: [] };
  for (const name of names.filter((each) => toolFileName.test(each)).sort()) {
    const file = join(folder, name);
    // The parser and the compiler are slow to import, and many programs never need them.
    const loaded = await (await import("./tool-file.ts")).loadToolFile(file);
    const { line } = loaded;
    const report = (problem: string): void =>
      void project.errors.push({ file, line, message: `${relative(root, file)}:${line}: ${problem}` });
    if ("problem" in loaded) {
      report(loaded.problem);
      continue;
    }
    const twin = project.tools.find((tool) => tool.name === loaded.tool.name);
    if (twin)
      report(`Duplicate name: ${basename(twin.file)} already defines "${twin.name}". Rename one of them.`);
    else project.tools.push(loaded.tool);
  }
  return project;
}
