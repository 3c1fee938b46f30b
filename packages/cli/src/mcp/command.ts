import { type Command, Option } from "commander";
import { dir, modelHelp, port, withToolOptions } from "../options.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function addMcp(gerbil: Command, terminal: Terminal): void {
  withToolOptions(gerbil.command("mcp").addOption(dir()))
    .description("offer the project's tools to an MCP client, over stdio")
    .option("-a, --agent <name>", "offer this agent's tools, with its permissions")
    .option("-m, --model <model>", `for tools that ask a model: ${modelHelp} (default: GERBIL_MODEL)`)
    .option("-y, --yes", "approve every call without asking")
    .option("--http", "speak streamable HTTP on 127.0.0.1 instead")
    .addOption(
      new Option("--port <port>", "for --http; 0 takes a free one (default: 8808)")
        .argParser(port)
        .implies({ http: true }),
    )
    .action(async (options) => (await import("./offer-tools.ts")).offerTools(terminal, options));
}
