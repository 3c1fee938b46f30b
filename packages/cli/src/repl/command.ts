import type { Command } from "commander";
import { count, modelHelp, withModelOptions, withToolOptions } from "../options.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function addRepl(gerbil: Command, terminal: Terminal): void {
  withToolOptions(withModelOptions(gerbil.command("repl")))
    .description("chat, try tools and skills, and write new tools, in the terminal")
    .option("-m, --model <model>", `${modelHelp} (default: GERBIL_MODEL)`)
    .option("--max-steps <count>", "the most model turns for one message (default: 5)", count)
    .action(async (options) => {
      if (Number.parseInt(process.versions.node, 10) < 22)
        throw new Error(
          `The REPL needs Node 22 or later, and this is ${process.versions.node}. \`gerbil run\` works here.`,
        );
      if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb")
        throw new Error('The REPL needs a terminal. In a script or a pipe, use gerbil run "<prompt>".');
      await (await import("./repl.ts")).repl(terminal, options);
    });
}
