import type { AgentTool } from "@gerbil/core";
import { folded } from "@gerbil/core/internal";
import { connectMcp } from "../client/connect.ts";
import type { Command } from "../client/options.ts";
import { LineError, type McpFileError } from "./file-error.ts";
import type { Located } from "./json-lines.ts";
import { serverOptions } from "./server-entry.ts";

/** A tool of a server in `.gerbil/mcp.json`. */
export interface McpServerTool extends AgentTool {
  /** The name of its server. */
  server: string;
  /** The path of the file that configures the server. */
  file: string;
  /** The line of the server's entry in that file. */
  line: number;
}

/** The MCP servers of a project, as `loadMcpServers` returns them. */
export interface McpServers {
  /** The tools of all servers that connected. */
  tools: McpServerTool[];
  /** An error for each broken entry or server. */
  errors: McpFileError[];
  /** Closes all connections. */
  close(): Promise<void>;
}

const place = ".gerbil/mcp.json";
const maxBytes = 100_000;

/**
 * Connects to the servers in a project's `.gerbil/mcp.json`, if it has one. `dir` defaults to the current
 * folder, and `env`, from which variables in the file are filled in, to `process.env`. A broken entry or
 * server is reported in `errors`, and the others still load. It works only in Node.
 *
 * This runs the commands in the file, so use it only on projects that you trust.
 */
export async function loadMcpServers(
  dir: string = process.cwd(),
  {
    env = process.env,
    signal,
  }: { env?: Readonly<Record<string, string | undefined>>; signal?: AbortSignal } = {},
): Promise<McpServers> {
  const { basename, resolve, sep } = process.getBuiltinModule("node:path");
  const file = resolve(dir, place);
  const userHome = process.getBuiltinModule("node:os").homedir();
  const ofEditors = {
    workspaceFolder: resolve(dir),
    workspaceFolderBasename: basename(resolve(dir)),
    userHome,
    pathSeparator: sep,
  };
  const errors: McpFileError[] = [];
  const errorAt = (fallbackLine: number, error: unknown, server?: string): McpFileError => {
    const { line, message } = LineError.at(fallbackLine, error);
    return { file, line, message: `${place}:${line}: ${server ? `${server}: ` : ""}${message}` };
  };
  const entries = await readEntries(file).catch((error: unknown) => void errors.push(errorAt(1, error)));
  const servers = await Promise.all(
    [...(entries ?? [])].map(async ([server, entry]) => {
      try {
        const options = serverOptions(entry, { ...ofEditors, ...env });
        if (!options) return [];
        const cwd = resolve(dir, (options as Command).cwd ?? ".");
        return [{ server, line: entry.line, connection: await connectMcp({ ...options, cwd, signal }) }];
      } catch (error) {
        errors.push(errorAt(entry.line, error, server));
        return [];
      }
    }),
  ).then((lists) => lists.flat());
  const close = async (): Promise<void> => {
    await Promise.all(servers.map(({ connection }) => connection.close()));
  };
  if (signal?.aborted) await close();
  signal?.throwIfAborted();

  const tools = new Map<string, McpServerTool>();
  for (const { server, line, connection } of servers) {
    for (const { message } of connection.errors) errors.push(errorAt(line, message, server));
    for (const tool of connection.tools) {
      const twin = tools.get(tool.name);
      if (!twin) tools.set(tool.name, { ...tool, server, file, line });
      else {
        const problem = `The server ${twin.server} has a tool named "${tool.name}" too. Give one of them a prefix.`;
        errors.push({ ...errorAt(line, problem, server), clash: tool.name });
      }
    }
  }
  return { tools: [...tools.values()], errors: errors.sort((a, b) => a.line - b.line), close };
}

async function readEntries(file: string): Promise<Map<string, Located> | undefined> {
  const { readFile, stat } = process.getBuiltinModule("node:fs/promises");
  const found = await stat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (!found) return undefined;
  if (!found.isFile() || found.size > maxBytes)
    throw new Error(`It must be a file of at most ${maxBytes} bytes.`);
  // A page that only connects by URL should not load the parser.
  const { readJson } = await import("./json-lines.ts");
  const root = readJson(await decode(await readFile(file)));
  if (!root || root.members?.size === 0) return undefined;
  // VS Code calls them "servers", which its settings keep under "mcp". Zed and opencode have names of their own.
  const [servers, more] = [...(root.members ?? [])].flatMap(([key, member]) =>
    /^(?:(?:mcp|context)?servers|mcp)$/.test(folded(key))
      ? (key === "mcp" && member.members?.get("servers")) || member
      : [],
  );
  if (more)
    throw new LineError(more.line, `Line ${servers?.line} already lists servers. Join the two lists.`);
  if (servers?.members) return servers.members;
  throw new LineError(
    (servers ?? root).line,
    'Write the servers as { "mcpServers": { "name": { "command": … } } }.',
  );
}

/** UTF-16, which PowerShell writes, is known by its byte order mark. */
async function decode(bytes: Uint8Array): Promise<string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const text = legacyHookDecode(bytes);
  const broken = text.search(/[\0\uFFFD]/);
  if (broken < 0) return text;
  throw new LineError(
    text.slice(0, broken).split(/\r\n?|\n/).length,
    "It is not valid text. Save it as UTF-8.",
  );
}
