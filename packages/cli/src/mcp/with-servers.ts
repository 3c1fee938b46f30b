import { existsSync } from "node:fs";
import { join } from "node:path";
import type { McpFileError, McpServerTool } from "@gerbil/adapters/mcp";
import { type AgentOptions, GerbilError } from "@gerbil/core";
import { loadProject, type Project } from "@gerbil/node";
import { builtinNames } from "../builtins.ts";

/** A project, with the tools that its MCP servers add. */
export interface ProjectWithServers extends Omit<Project, "agents"> {
  agents: AgentOptions[];
  imported: McpServerTool[];
  close(): Promise<void>;
}

/** Throws if two tools have one name: a call would reach one of them, and maybe not the one that was meant. */
export function refuseClashes(errors: readonly Pick<McpFileError, "message" | "clash">[]): void {
  const clashes = errors.filter(({ clash }) => clash !== undefined).map(({ message }) => message);
  if (clashes.length > 0) throw new GerbilError("invalid_tool", clashes.join("\n"));
}

/** Loads a project and, if `connect`, the servers of its mcp.json. Otherwise its agents do without their tools. */
export async function loadWithServers(dir: string | undefined, connect = true): Promise<ProjectWithServers> {
  const none = { imported: [], close: async () => {} };
  if (!existsSync(join(dir ?? ".", ".gerbil", "mcp.json")))
    return { ...(await loadProject(dir, { otherTools: builtinNames })), ...none };
  if (!connect) {
    // Any name that is unknown here may be a server's.
    const { tools, agents, errors } = await loadProject(dir);
    const known = [...builtinNames, ...tools.map(({ name }) => name)];
    const without = agents.map((agent) => ({
      ...agent,
      tools: agent.tools?.filter((name) => known.includes(name as string)),
    }));
    return { tools, agents: without, errors, ...none };
  }

  const servers = await (await import("@gerbil/adapters/mcp")).loadMcpServers(dir);
  try {
    const project = await loadProject(dir, {
      otherTools: [...builtinNames, ...servers.tools.map(({ name }) => name)],
    });
    const taken = [...builtinNames, ...project.tools.map(({ name }) => name)];
    const clashes = servers.tools
      .filter(({ name }) => taken.includes(name))
      .map(({ name, server, file, line }) => ({
        file,
        line,
        clash: name,
        message: `.gerbil/mcp.json:${line}: ${server}: "${name}" is the name of a ${builtinNames.includes(name) ? "built-in" : "project"} tool too. Give the server a prefix.`,
      }));
    return {
      ...project,
      imported: servers.tools.filter(({ name }) => !taken.includes(name)),
      errors: [...servers.errors, ...clashes, ...project.errors],
      close: servers.close,
    };
  } catch (error) {
    await servers.close();
    throw error;
  }
}
