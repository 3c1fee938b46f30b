import { GerbilError } from "@gerbil/core";
import type { Modules } from "./implementation.ts";
import type { ProjectAgent } from "./project-agent.ts";
import { filesOf, loadEach, openFolder, type ProjectError } from "./project-folder.ts";
import type { ProjectTool } from "./tool-file.ts";
import { ToolLinks } from "./tool-links.ts";

export type { ProjectError };

/** The contents of a project's `.gerbil` folder, as `loadProject` returns them. */
export interface Project {
  /** The tools that were loaded. */
  tools: ProjectTool[];
  /** The agents that were loaded. */
  agents: ProjectAgent[];
  /** An error for each file that could not be loaded. */
  errors: ProjectError[];
}

/** Options of `loadProject`. */
export interface ProjectOptions {
  /**
   * The names of the tools that your program registers itself. If this is given, a file that names a tool
   * which is neither here nor in the project is an error. By default, unknown names are allowed.
   */
  otherTools?: readonly string[];
}

const yamlName = /\.ya?ml$/i;
const toolName = /\.(?:tool\.(?:ts|js|mjs)|ya?ml)$/i;

/**
 * Loads the tools and agents of the project in `dir`, which defaults to the current folder. It reads
 * `.gerbil/tools/*.tool.{ts,js,mjs}` and the YAML files in `.gerbil/tools` and `.gerbil/agents`. A broken
 * file is reported in `errors`, and the others still load.
 *
 * Loading runs the tools' modules, so load only projects that you trust.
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
  const { root, errors, report } = await openFolder(dir);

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
