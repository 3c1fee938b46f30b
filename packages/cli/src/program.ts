import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { Terminal } from "./terminal/terminal.ts";

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

function number(text: string): number {
  if (!text.trim() || !Number.isFinite(Number(text))) throw new InvalidArgumentError("Give a number.");
  return Number(text);
}

const dir = (): Option =>
  new Option("-d, --dir <project>", "the folder that holds .gerbil/tools (default: this one)");

/** Runs a command line and returns its exit status. Commands are imported on use, so that `--help` is quick. */
export async function program(terminal: Terminal, argv: readonly string[]): Promise<number> {
  let status = 0;
  const gerbil = new Command("gerbil")
    .description("Runs a small language model on this device, with your tools.")
    .version(manifest.version, "-v, --version", "print the version")
    .configureOutput({ writeOut: (text) => terminal.result(text) })
    .showHelpAfterError("Add --help to see the options.")
    .exitOverride();

  gerbil
    .command("run")
    .description("answer a prompt, calling the project's tools as needed")
    .argument("[prompt...]", "what to ask; piped input is added to it")
    .option("-m, --model <model>", "a catalogue id, owner/name[:QUANT] or a path (default: GERBIL_MODEL)")
    .addOption(dir())
    .option("--json", "print { text, steps, usage }")
    .option("--system <text>", "instructions for the model")
    .option("--max-steps <count>", "the most model turns (default: 5)", count)
    .option("--max-tokens <count>", "the most tokens in one turn (default: 1024)", count)
    .option("--context-size <tokens>", "tokens of prompt and reply together (default: 4096)", count)
    .option("--temperature <number>", "0 takes the likeliest token (default: 0)", number)
    .option("--thinking", "let a model that can think do so first")
    .addOption(
      new Option("--device <device>", "where to compute").choices(["auto", "cpu", "metal", "cuda", "vulkan"]),
    )
    .action(async (words, options) => (await import("./commands/run.ts")).run(terminal, words, options));

  gerbil
    .command("tools")
    .description("list the project's tools, and the files that fail to load")
    .addOption(dir())
    .option("--json", "print [{ name, source, parameters, error? }]")
    .option("--strict", "exit non-zero if a file fails to load")
    .action(async (options) => {
      status = await (await import("./commands/tools.ts")).tools(terminal, options);
    });

  const models = gerbil.command("models").description("list, fetch and remove models");
  const modelCommands = (): Promise<typeof import("./commands/models.ts")> => import("./commands/models.ts");
  models
    .command("list", { isDefault: true })
    .description("show the catalogue and the cache")
    .option("--json", "print [{ id, cached, bytes, isDefault }]")
    .action(async (options) => (await modelCommands()).list(terminal, options));
  models
    .command("pull")
    .description("fetch a model, or verify a cached one")
    .argument("[model]", "a catalogue id, owner/name[:QUANT] or a folder (default: the default model)")
    .action(async (model) => (await modelCommands()).pull(terminal, model));
  models
    .command("remove")
    .alias("rm")
    .description("delete a model from the cache")
    .argument("<model>")
    .action(async (model) => (await modelCommands()).remove(terminal, model));

  try {
    await gerbil.parseAsync(argv.length > 2 ? argv : [...argv, "--help"]);
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    throw error;
  }
}
