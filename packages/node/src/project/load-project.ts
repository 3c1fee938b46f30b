import { readdir, stat } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { GerbilError } from "@gerbil/core";
import { Fault, type Mention } from "./fault.ts";
import type { Modules } from "./implementation.ts";
import type { ProjectAgent } from "./project-agent.ts";
import type { ProjectTool } from "./tool-file.ts";
import { ToolLinks } from "./tool-links.ts";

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
  agents: ProjectAgent[];
  errors: ProjectError[];
}

/** What a program tells `loadProject` about itself. */
export interface ProjectOptions {
  /** The names of the tools that it registers besides. With them, a file that names an unknown tool is an error. */
  otherTools?: readonly string[];
}

const yamlName = /\.ya?ml$/i;
const toolName = /\.(?:tool\.(?:ts|js|mjs)|ya?ml)$/i;

/**
 * Loads `.gerbil/tools/*.tool.{ts,js,mjs}` and the YAML files of `.gerbil/tools` and `.gerbil/agents`, which runs the
 * tools' modules. A broken file is reported, and the others load.
 */
export async function loadProject(
  dir: string = process.cwd(),
  { otherTools }: ProjectOptions = {},
): Promise<Project> {
  if (
    otherTools !== undefined &&
    !(Array.isArray(otherTools) && otherTools.every((name) => typeof name === "string"))
  )
    throw new GerbilError("invalid_option", "otherTools must be a list of tool names.");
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

  // The parsers and the compiler are slow to import, and many programs never need them.
  const modules: Modules = new Map();
  const tools = await loadEach(await filesOf(root, "tools", toolName), report, async (file) =>
    yamlName.test(file)
      ? (await import("./yaml-tool.ts")).loadYamlTool(file, modules)
      : (await import("./tool-file.ts")).loadToolFile(file),
  );
  const links = new ToolLinks(tools, otherTools);
  links.chain(report);
  const agents = await loadEach(await filesOf(root, "agents", yamlName), report, async (file) =>
    (await import("./yaml-agent.ts")).loadYamlAgent(file, (mention) => links.resolve(mention)),
  );
  return {
    tools: [...links.tools.values()].map(({ tool }) => tool),
    agents: agents.map(({ agent }) => agent),
    errors,
  };
}

async function filesOf(root: string, kind: string, pattern: RegExp): Promise<string[]> {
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

/** Of two files with one name in them, the first is kept. */
async function loadEach<Loaded extends Mention>(
  files: readonly string[],
  report: (fault: Fault) => void,
  load: (file: string) => Promise<Loaded>,
): Promise<Loaded[]> {
  const kept = new Map<string, Loaded>();
  for (const file of files) {
    try {
      const loaded = await load(file);
      const twin = kept.get(loaded.name);
      if (twin)
        throw new Fault(
          loaded,
          `Duplicate name: ${basename(twin.file)} already defines "${twin.name}". Rename one of them.`,
        );
      kept.set(loaded.name, loaded);
    } catch (error) {
      report(Fault.at({ file, line: 1 }, error));
    }
  }
  return [...kept.values()];
}
