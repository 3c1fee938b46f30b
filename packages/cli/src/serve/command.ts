import type { Command } from "commander";
import { count, modelHelp, port, repeated, withEngineOptions } from "../options.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function addServe(gerbil: Command, terminal: Terminal): void {
  withEngineOptions(gerbil.command("serve"))
    .description("serve a model to OpenAI clients on this device")
    .option("-m, --model <model>", `${modelHelp} (default: GERBIL_MODEL)`)
    .option("-d, --dir <project>", "the folder that holds .gerbil/examples.json (default: this one)")
    .option("-p, --port <port>", "0 takes a free one", port, 8080)
    .option("--host <address>", "where to listen; beyond loopback it needs a key", "127.0.0.1")
    .option("--api-key <key>", "what clients must send (default: GERBIL_API_KEY)")
    .option("--allow-host <name>", "answer under this host name too", repeated)
    .option("--allow-origin <origin>", "let pages of this origin call", repeated)
    .option("--max-queue <count>", "the most requests that run or wait (default: 16)", count)
    .option("--max-body-bytes <count>", "the largest request (default: 4 MiB)", count)
    .action(async (options) => (await import("./serve.ts")).serve(terminal, options));
}
