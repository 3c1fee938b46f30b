import { type AgentTool, GerbilError } from "@gerbil/core";
import { anySignal, messageOf } from "@gerbil/core/internal";
import type { Tool } from "@modelcontextprotocol/client";
import { importTool } from "./import-tool.ts";
import { listTools } from "./list-tools.ts";
import { checkOptions, longestTimerMs, type McpOptions } from "./options.ts";
import { withOverride } from "./overrides.ts";
import { Session } from "./session.ts";

/** A connection to an MCP server, as `connectMcp` returns it. */
export interface McpConnection {
  /** The server's tools, as they were listed on connecting. */
  tools: AgentTool[];
  /** An error for each tool that was left out because its name or schema is unusable. */
  errors: { tool: string; message: string }[];
  /** Closes the connection, and stops the server if `connectMcp` started it. */
  close(): Promise<void>;
}

/** Connects to an MCP server and imports its tools. By default, every call to them needs approval. */
export async function connectMcp(options: McpOptions): Promise<McpConnection> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  // The SDK is an optional peer, and slow to import.
  const { Link, isAddress } = await import("./link.ts");
  const { connectTimeoutMs = 30_000 } = options;
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), connectTimeoutMs || longestTimerMs);
  const signal = anySignal(late.signal, options.signal);
  // Asking a command for the newer protocol first would end some older servers, and stall others.
  let link = new Link(options, isAddress(options) ? "auto" : "legacy");
  let session: Session | undefined;
  try {
    await link.open(signal).catch(async (error: unknown) => {
      const isRefusal = typeof Object(error).code === "number" && !signal.aborted;
      if (isAddress(options) || !isRefusal) throw error;
      await link.close();
      link = new Link(options, "auto");
      await link.open(signal);
    });
    const opened = new Session(link, connectTimeoutMs || longestTimerMs);
    session = opened;
    const listed = await opened.request((client) => listTools(client, signal), signal);
    return { ...importAll(opened, listed, options), close: () => opened.close() };
  } catch (error) {
    const silence = `it did not answer within ${connectTimeoutMs} ms. If it is only slow, raise connectTimeoutMs.`;
    const failure = GerbilError.is(error)
      ? error
      : link.failure("cannot be used", late.signal.aborted ? silence : error);
    await (session ?? link).close();
    options.signal?.throwIfAborted();
    throw failure;
  } finally {
    clearTimeout(timer);
  }
}

function importAll(
  session: Session,
  listed: readonly Tool[],
  options: McpOptions,
): Omit<McpConnection, "close"> {
  // Gerbil does not speak the tasks extension.
  const callable = listed.filter(({ execution }) => execution?.taskSupport !== "required");
  const names = callable.map(({ name }) => name);
  for (const option of ["include", "exclude", "needsApproval", "tools"] as const) {
    const given = option === "tools" ? Object.keys(options.tools ?? {}) : options[option];
    // A misspelt name in needsApproval would otherwise let the intended tool run without approval.
    const unknown = Array.isArray(given) ? given.find((name) => !names.includes(name)) : undefined;
    if (unknown !== undefined)
      throw new GerbilError(
        "invalid_option",
        `${option} names ${JSON.stringify(unknown)}, but the server's tools are: ${names.join(", ") || "none"}.`,
      );
  }
  const tools = new Map<string, AgentTool>();
  const errors: McpConnection["errors"] = [];
  for (const each of callable.filter(
    ({ name }) => (options.include?.includes(name) ?? true) && !options.exclude?.includes(name),
  )) {
    try {
      if (tools.has(each.name)) throw new Error(`The server lists "${each.name}" twice.`);
      tools.set(each.name, importTool(session, each, options));
    } catch (error) {
      errors.push({ tool: String(each.name), message: messageOf(error) });
    }
  }
  const overrides = new Map(Object.entries(options.tools ?? {}));
  return { tools: [...tools].map(([name, tool]) => withOverride(tool, overrides.get(name) ?? {})), errors };
}
