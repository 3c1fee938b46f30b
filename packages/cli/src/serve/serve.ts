import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { createHandler } from "@gerbil/adapters/http";
import { type Engine, GerbilError } from "@gerbil/core";
import { checkNumber, messageOf } from "@gerbil/core/internal";
import { getRequestListener } from "@hono/node-server";
import { loadEngine } from "../engine/load-engine.ts";
import { readProjectExamples } from "../project/project-examples.ts";
import { type RunFlags, settingsIn } from "../project/run-flags.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { withProjectExamples } from "./with-project-examples.ts";

interface ServeFlags extends RunFlags {
  port: number;
  host: string;
  apiKey?: string;
  allowOrigin?: string[];
  maxQueue?: number;
  maxBodyBytes?: number;
}

function inUrl(address: string): string {
  return isIPv6(address) ? `[${address}]` : address;
}

/** The names under which a client can mean this server. Any other may be a page's own, rebound to this device. */
function ownNames(host: string): string[] {
  const everywhere = host === "0.0.0.0" || host === "::";
  const interfaces = everywhere ? Object.values(networkInterfaces()).flatMap((each) => each ?? []) : [];
  return ["localhost", "127.0.0.1", "::1", host, ...interfaces.map(({ address }) => address)].map(inUrl);
}

/** Serves until the process is ended. */
export async function serve(terminal: Terminal, flags: ServeFlags): Promise<void> {
  const { port, host, apiKey = process.env.GERBIL_API_KEY || undefined, maxQueue, maxBodyBytes } = flags;
  if (apiKey === undefined && !/^(localhost|::1|127(\.\d+){3})$/i.test(host)) {
    throw new GerbilError(
      "invalid_option",
      `Other devices could reach ${host}, so it needs a key. Set GERBIL_API_KEY or --api-key.`,
    );
  }
  checkNumber("--temperature", flags.temperature, { min: 0 });
  let loading: Promise<Engine> | undefined;
  const examples = readProjectExamples(flags, (message) => terminal.warn(message));
  const engine = (): Promise<Engine> =>
    (loading ??= loadEngine(terminal, flags).then((loaded) => withProjectExamples(loaded, examples)));
  const handler = createHandler({
    engine,
    defaults: settingsIn(flags),
    apiKey,
    maxQueue,
    maxBodyBytes,
    allowedHosts: [...ownNames(host), ...(flags.allowHost ?? []).map(inUrl)],
    allowedOrigins: flags.allowOrigin,
    onError: (error) => terminal.warn(error),
  });
  // The port comes first, so that a busy one does not show only after a download.
  const server = createServer(getRequestListener(handler, { overrideGlobalObjects: false })).listen(
    port,
    host,
  );
  await once(server, "listening").catch((cause) => {
    const message = `Cannot listen on port ${port}: ${messageOf(cause)}. Choose another --port or --host.`;
    throw new GerbilError("invalid_option", message, { cause });
  });
  const { info } = await engine();
  terminal.trace(`Serving ${info.model} on ${info.device}${apiKey ? ", with a key" : ""}. Ctrl-C stops it.`);
  terminal.result(`http://${inUrl(host)}:${(server.address() as AddressInfo).port}/v1\n`);
  await once(server, "close");
}
