import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { Writable } from "node:stream";
import { createMcpHandler, type McpHandler, serveMcp } from "@gerbil/adapters/mcp";
import type { Engine } from "@gerbil/core";
import { lazyEngine } from "../engine/lazy-engine.ts";
import { loadEngine } from "../engine/load-engine.ts";
import { forAgent, openProject, type ProjectFlags } from "../project/open-project.ts";
import type { Terminal } from "../terminal/terminal.ts";

interface McpFlags extends ProjectFlags {
  agent?: string;
  model?: string;
  yes?: boolean;
  http?: boolean;
  port?: number;
}

/** Serves the project's tools until the client leaves or, over HTTP, until the process is ended. */
export async function offerTools(terminal: Terminal, flags: McpFlags): Promise<void> {
  const engines = new Map<string | undefined, Engine>();
  const engineFor = (model: string | undefined): Engine => {
    const engine = engines.get(model) ?? lazyEngine(() => loadEngine(terminal, { model }));
    engines.set(model, engine);
    return engine;
  };
  // Since no server of mcp.json is started, none is offered again, and an entry for this command cannot recur.
  const project = await openProject(
    { ...flags, mcp: false },
    forAgent(flags.agent, flags, ({ model }) => engineFor(flags.model ?? (model as string | undefined))),
  );
  try {
    for (const { message } of project.errors) terminal.warn(message);
    const own = project.agents.find(({ name }) => name === flags.agent)?.model as Engine | undefined;
    const kernel = project.kernel({ engine: own ?? engineFor(flags.model) });
    const agent = flags.agent ?? { name: "default", tools: project.offered, admin: flags.admin };
    const names = kernel.tools(agent).map(({ name }) => name);
    terminal.trace(`Tools: ${names.join(", ") || "none. Add one as .gerbil/tools/NAME.tool.ts."}`, "dim");
    const options = { agent, approve: flags.yes ? () => true : undefined };
    if (flags.http) await listen(terminal, createMcpHandler(kernel, options), flags.port);
    else await serveMcp(kernel, { ...options, stdout: protocolStream(terminal) });
  } finally {
    await Promise.allSettled([project.close(), ...[...engines.values()].map((engine) => engine.dispose())]);
  }
}

/** The real stdout, which only the Terminal reaches. It drops control characters, so those that JSON leaves are escaped. */
function protocolStream(terminal: Terminal): Writable {
  return new Writable({
    decodeStrings: false,
    write(line: string, _encoding, done) {
      terminal.result(line.replace(/[\u007f-\u009f]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`));
      done();
    },
  });
}

async function listen(terminal: Terminal, handler: McpHandler, port = 8808): Promise<void> {
  const { serve } = await import("@hono/node-server");
  const server = serve({
    hostname: "127.0.0.1",
    port,
    // The project's tools run in this process, and expect the real Request and Response.
    overrideGlobalObjects: false,
    fetch: (request) =>
      new URL(request.url).pathname === "/mcp"
        ? handler(request)
        : new Response("MCP is at /mcp.\n", { status: 404 }),
  });
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Port ${port} cannot be used (${cause.code}). Choose another with --port.`, { cause });
  });
  terminal.trace(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);
  await once(server, "close");
}
