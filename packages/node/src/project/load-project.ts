import { GerbilError } from "@gerbil/core";
import type { Modules } from "./implementation.ts";
import type { ProjectAgent } from "./project-agent.ts";
import { filesOf, loadEach, openFolder, type ProjectError } from "./project-folder.ts";
import type { ProjectTool } from "./tool-file.ts";
import { ToolLinks } from "./tool-links.ts";

export type { ProjectError };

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
