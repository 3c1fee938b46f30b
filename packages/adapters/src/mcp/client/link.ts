import { GerbilError } from "@gerbil/core";
import { messageOf, untilAborted } from "@gerbil/core/internal";
import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { identity } from "../identity.ts";
import { type Address, type Command, longestTimerMs } from "./options.ts";
import { ProcessTransport } from "./process-transport.ts";
import { quotesSecret, withoutSecrets } from "./secrets.ts";

/** The Gate shortens an error to 1,000 characters. */
const tailCharacters = 700;
const farewellMs = 1000;

/** A client with its transport, and what is known of why the server fails. */
export class Link {
  readonly client: Client;
  readonly #server: Command | Address;
  #transport: (Transport & { ending?: string }) | undefined;
  #stderr = "";
  #closing: Promise<void> | undefined;

  constructor(server: Command | Address, mode: "legacy" | "auto") {
    this.#server = server;
    this.client = new Client(identity, { versionNegotiation: { mode } });
  }

  async open(signal: AbortSignal): Promise<void> {
    const server = this.#server;
    this.#transport = isAddress(server)
      ? new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: server.headers } })
      : await this.#start(server);
    await untilAborted(this.client.connect(this.#transport, { timeout: longestTimerMs }), signal);
  }

  /** A link to the same address, not yet open. */
  another(): Link {
    return new Link(this.#server, "auto");
  }

  /** Whether the server no longer knows this link's session. The protocol says 404, and many servers say so with 400. */
  hasExpired(error: unknown): boolean {
    const { status } = Object(error);
    const hasSession = this.#transport?.sessionId !== undefined && !this.#closing;
    return (
      hasSession && (status === 404 || (status === 400 && /session|not initialized/i.test(messageOf(error))))
    );
  }

  /** An error that names the server and ends with its last words. */
  failure(what: string, cause: unknown): GerbilError {
    const server = this.#server;
    // The rest of a URL, and a command's arguments, may hold a secret.
    const name = isAddress(server) ? new URL(server.url).origin : server.command;
    const tail = this.#stderr.trim();
    const said = `${this.#reason(cause)}${tail && `\nIts stderr ends:\n${tail}`}`;
    return new GerbilError(
      "mcp_failed",
      `The MCP server (${name}) ${what}: ${withoutSecrets(said, server)}`,
      quotesSecret(cause, server) ? undefined : { cause },
    );
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      const transport = this.#transport;
      if (transport instanceof StreamableHTTPClientTransport)
        await untilAborted(transport.terminateSession(), AbortSignal.timeout(farewellMs)).catch(() => {});
      await transport?.close();
    })();
    return this.#closing;
  }

  #reason(error: unknown): string {
    const server = this.#server;
    const { code, status, cause } = Object(error) as { code?: unknown; status?: number; cause?: unknown };
    if (this.#transport?.ending) return `it ${this.#transport.ending}.`;
    if (this.#closing) return "the connection was closed.";
    if (code === "ENOENT" && !isAddress(server))
      return `there is no such program${server.cwd ? `, or no folder ${server.cwd}` : ""}. Check the command, whose arguments go in args.`;
    if (status)
      return `it answered HTTP ${status}. Check the ${status === 401 || status === 403 ? "headers" : "url"}.`;
    return cause instanceof Error
      ? this.#reason(cause)
      : withoutSecrets(messageOf(error), server).slice(0, 500);
  }

  async #start({ command, args = [], env, cwd }: Command): Promise<Transport> {
    if (!globalThis.process?.versions?.node)
      throw new GerbilError("invalid_option", "Only Node can start an MCP server by command. Give a url.");
    // A page's bundler must not follow this import.
    const path = ["@modelcontextprotocol/client", "stdio"].join("/");
    const stdio = (): Promise<typeof import("@modelcontextprotocol/client/stdio")> =>
      import(/* @vite-ignore */ /* webpackIgnore: true */ path);
    const transport =
      process.platform === "win32"
        ? new (await stdio()).StdioClientTransport({ command, args: [...args], env, cwd, stderr: "pipe" })
        : new ProcessTransport({ command, args, env, cwd });
    const decoder = new TextDecoder();
    transport.stderr?.on("data", (chunk: Uint8Array) => {
      this.#stderr = (this.#stderr + decoder.decode(chunk, { stream: true })).slice(-tailCharacters);
    });
    return transport;
  }
}

export function isAddress(server: Command | Address): server is Address {
  return (server as Address).url !== undefined;
}
