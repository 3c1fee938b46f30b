import { type Command, InvalidArgumentError, Option } from "commander";

export const modelHelp = "a catalogue id, owner/name[:QUANT] or a path";

export function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

export function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(text);
}

function number(text: string): number {
  if (!text.trim() || !Number.isFinite(Number(text))) throw new InvalidArgumentError("Give a number.");
  return Number(text);
}

/** A share from 0 to 1. A number above 1 can only be a percentage. */
export function share(text: string): number {
  const value = number(text.replace(/%$/, ""));
  if (value < 0 || value > 100) throw new InvalidArgumentError("Give a share from 0 to 1, or a percentage.");
  return value > 1 || text.endsWith("%") ? value / 100 : value;
}

export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function dir(): Option {
  return new Option("-d, --dir <project>", "the folder that holds .gerbil/tools (default: this one)");
}

export function device(): Option {
  return new Option("--device <device>", "where to compute").choices([
    "auto",
    "cpu",
    "metal",
    "cuda",
    "vulkan",
  ]);
}

export function threads(): Option {
  return new Option(
    "--threads <count>",
    "a fixed number of threads (default: GERBIL_THREADS, else the free cores)",
  ).argParser(count);
}

export function baseUrl(): Option {
  return new Option(
    "--base-url <url>",
    "use this OpenAI-compatible server; its key is read from GERBIL_API_KEY",
  );
}

export function contextSize(): Option {
  return new Option(
    "--context-size <tokens>",
    "tokens of prompt and reply together (default: 4096)",
  ).argParser(count);
}

/** Adds the options of every command that runs a model with a project's tools. */
export function withModelOptions(command: Command): Command {
  return withEngineOptions(command.addOption(dir())).addOption(
    baseUrl().conflicts(["device", "threads", "format"]),
  );
}

/** Adds the options that say how a model is loaded, and how it generates. */
export function withEngineOptions(command: Command): Command {
  return command
    .option("--system <text>", "instructions for the model")
    .option("--max-tokens <count>", "the most tokens in one turn (default: 1024)", count)
    .addOption(contextSize())
    .option("--temperature <number>", "0 takes the likeliest token (default: 0)", number)
    .option("--thinking", "let a model that can think do so first")
    .option(
      "--format <format>",
      "how calls are written: a name or a module (default: from the chat template)",
    )
    .option("--checks", "have a judge rate each write before it runs (default for a local model)")
    .option("--no-checks", "make every well-formed call")
    .option(
      "--judge <model>",
      "the local model that judges the calls (default: Gerbil's own, for a local model)",
    )
    .option("--now <date>", "the date that the model is told is today's, in ISO 8601")
    .option("--examples <file>", "requests with the calls that they should lead to, as JSONL, YAML or JSON")
    .option("--no-examples", "use no file of examples, not even the project's .gerbil/examples.json")
    .option(
      "--min-confidence <share>",
      "ask before a write below this, or hand its turn to the fallback (default: 0.8)",
      share,
    )
    .option("--fallback <model>", "hand the turns that the model is unsure of to this one")
    .option(
      "--fallback-url <url>",
      "the server that has the fallback; its key is read from GERBIL_FALLBACK_API_KEY",
    )
    .addOption(
      new Option("--tool-search <by>", "how to match tools and examples to a request").choices([
        "words",
        "embeddings",
      ]),
    )
    .addOption(device())
    .addOption(threads());
}

/** Adds the options that say which tools a command has, and what they may reach. */
export function withToolOptions(command: Command): Command {
  return command
    .option("--with <tools>", "offer these built-in tools too; `gerbil tools` lists them", repeated)
    .option("--allow-host <host>", "let the fetch tools reach this private host", repeated)
    .option("--admin", "offer admin tools")
    .option("--env <name[=value]>", "give tools this variable in ctx.env", repeated);
}

/** Adds the options of the commands that run tools for a model. */
export function withRunOptions(command: Command): Command {
  return withToolOptions(withModelOptions(command))
    .option("-m, --model <model>", `${modelHelp} (default: GERBIL_MODEL)`)
    .option("--max-steps <count>", "the most model turns (default: 5)", count)
    .option("--explain", "show how each turn was decided")
    .option("-y, --yes", "approve every call without asking")
    .option("--json", "print { text, steps, actions, withheld, usage, finishReason }");
}
