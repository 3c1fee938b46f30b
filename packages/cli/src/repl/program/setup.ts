import { isAbsolute, relative, resolve } from "node:path";
import type { AgentTool, Example } from "@gerbil/core";
import { examplesFor, type ProgramParts } from "@gerbil/core/internal";
import { readExampleFile } from "../../engine/read-examples.ts";
import type { RunFlags } from "../../project/run-flags.ts";
import type { Workspace } from "../workspace.ts";

/** A built-in tool has no `file`, and that of an MCP server's tool is mcp.json. */
export type SetupTool = AgentTool & { file?: string; server?: string };

/** What the REPL is running with, from which a program is written. */
export interface Setup {
  root: string;
  /** `model` is the one in use. */
  flags: RunFlags;
  tools: readonly SetupTool[];
  examples: readonly Example[];
}

/** A program's parts, and what its user has to know. */
export interface Draft {
  parts: ProgramParts;
  notes: string[];
}

export function setupOf(workspace: Workspace): Setup {
  const { offered: tools, model: slot } = workspace;
  const flags = { ...workspace.flags, ...slot.flags };
  const names = tools.map(({ name }) => name);
  const fromFlag = flags.examples ? examplesFor(readExampleFile(flags.examples), names) : [];
  return {
    root: resolve(flags.dir ?? "."),
    flags: { ...flags, model: flags.model ?? (process.env.GERBIL_MODEL || slot.engine?.info.model) },
    tools,
    examples: [...fromFlag, ...workspace.examplesFor(tools)],
  };
}

/** How a module in `folder` refers to a path. */
export function relativeSpecifier(folder: string, path: string): string {
  const way = relative(folder, path).replaceAll("\\", "/");
  return isAbsolute(way) || /^\.\.(?:\/|$)/.test(way) ? way : `./${way}`;
}
