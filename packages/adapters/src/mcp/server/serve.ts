import type { Readable, Writable } from "node:stream";
import { refuseMisspeltGuards } from "@gerbil/core/internal";
import { type ExportOptions, exportTools, type ToolSource } from "../../tools/exported-tools.ts";
import type { ToolServer } from "./tool-server.ts";

/**
 * The options that `serveMcp` and `createMcpHandler` have in common. Without `approve` and `ask`, questions
 * go to the client's user, if the client supports elicitation.
 */
export interface McpServerOptions extends ExportOptions {
  /** The server name that clients see. Default: `"gerbil"`. */
  name?: string;
  /** The server version that clients see. Default: Gerbil's version. */
  version?: string;
}

/** Options of `serveMcp`. */
export interface McpStdioOptions extends McpServerOptions {
  /** The stream to read requests from. Default: `process.stdin`. */
  stdin?: Readable;
  /** The stream to write responses to. Default: `process.stdout`. */
  stdout?: Writable;
}

/** Options of `createMcpHandler`. */
export interface McpHandlerOptions extends McpServerOptions {
  /**
   * The host names, without a port, that the Host and Origin headers may have. Default: the loopback names.
   */
  allowedHosts?: readonly string[];
}

/** The Fetch API handler that `createMcpHandler` returns. */
export interface McpHandler {
  /** Answers an MCP request, whatever its path. */
  (request: Request): Promise<Response>;
  /** Ends all sessions and cancels their calls. */
  close(): Promise<void>;
}

/** The SDK is an optional peer, and so is imported on use. A mistake in the tools or the agent throws at once. */
function toolServer(source: ToolSource, options: McpServerOptions): Promise<ToolServer> {
  exportTools(source, options);
  return import("./tool-server.ts").then(({ ToolServer }) => new ToolServer(source, options));
}

/**
 * Serves tools as an MCP server over stdio, until the client disconnects. Nothing else may write to stdout.
 */
export async function serveMcp(source: ToolSource, options: McpStdioOptions = {}): Promise<void> {
  const tools = await toolServer(source, options);
  // A page's bundler must not follow this import.
  const path = ["@modelcontextprotocol/server", "stdio"].join("/");
  const { serveStdio, StdioServerTransport }: typeof import("@modelcontextprotocol/server/stdio") =
    await import(/* @vite-ignore */ /* webpackIgnore: true */ path);
  const transport = new StdioServerTransport(options.stdin, options.stdout);
  await new Promise<void>((left) => {
    serveStdio(() => tools.create(), { transport });
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      left();
    };
  });
  tools.close();
}

/**
 * Creates a Fetch API handler that serves tools as an MCP server over streamable HTTP. It checks the Host and
 * Origin headers, but has no authentication.
 */
export function createMcpHandler(source: ToolSource, options: McpHandlerOptions = {}): McpHandler {
  refuseMisspeltGuards("An MCP handler", options, { allowedHosts: /^(?:allow)?hosts$/ });
  const routes = toolServer(source, options).then(async (tools) =>
    (await import("./http-routes.ts")).httpRoutes(tools, options.allowedHosts),
  );
  return Object.assign(async (request: Request) => (await routes)(request), {
    close: async () => (await routes).close(),
  });
}
