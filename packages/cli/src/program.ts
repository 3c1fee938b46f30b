import { hideSecrets } from "@gerbil/core/internal";
import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { headStart } from "./head-start.ts";
import { addMcp } from "./mcp/command.ts";
import {
  count,
  device,
  dir,
  modelHelp,
  repeated,
  share,
  threads,
  withModelOptions,
  withRunOptions,
  withToolOptions,
} from "./options.ts";
import { addRepl } from "./repl/command.ts";
import { addServe } from "./serve/command.ts";
import { addSkill } from "./skills/command.ts";
import type { Terminal } from "./terminal/terminal.ts";

/** Runs a command line and returns its exit status. Commands are imported on use, so that `--help` is quick. */
export async function program(terminal: Terminal, argv: readonly string[]): Promise<number> {
  let status = 0;
  const gerbil = new Command("gerbil")
    .description("Runs a small language model on this device, with your tools.")
    .version(manifest.version, "-v, --version", "print the version")
    .configureOutput({
      writeOut: (text) => terminal.result(text),
      outputError: (text, write) => write(hideSecrets(text)),
    })
    .showHelpAfterError("Add --help to see the options.")
    .hook("preAction", headStart)
    .exitOverride();

  withRunOptions(gerbil.command("run"))
    .description("answer a prompt, calling the project's tools as needed")
    .argument("[prompt...]", "what to ask; piped input is added to it")
    .option("-a, --agent <name>", "run an agent of .gerbil/agents, and save the run")
    .action(async (words, { agent, ...options }) => {
      const typed = words.join(" ").trim();
      status =
        agent === undefined
          ? await (await import("./commands/run.ts")).run(terminal, typed, options)
          : await (await import("./commands/agent.ts")).runAgent(terminal, agent, typed, options);
    });

  withRunOptions(gerbil.command("resume"))
    .description("answer a waiting run, or take up an interrupted or failed one")
    .argument("<id>", "a run's id, or its start")
    .argument("[answer...]", "yes or no for an approval; otherwise text")
    .option("--question <id>", "answer only if this is still the question")
    .action(async (id, words, options) => {
      const typed = words.length > 0 ? words.join(" ") : undefined;
      status = await (await import("./commands/agent.ts")).resume(terminal, id, typed, options);
    });

  const runs = gerbil.command("runs").description("list, show and delete the saved runs of agents");
  const runCommands = (): Promise<typeof import("./commands/runs.ts")> => import("./commands/runs.ts");
  runs
    .command("list", { isDefault: true })
    .description("show the runs, the oldest first")
    .addOption(dir())
    .addOption(
      new Option("--status <status>", "only these").choices([
        "waiting",
        "running",
        "interrupted",
        "done",
        "failed",
      ]),
    )
    .option("--limit <count>", "only the newest", count)
    .option("--json", "print [{ id, agent, status, output, steps, question? }]")
    .action(async (options) => (await runCommands()).list(terminal, options));
  runs
    .command("show")
    .description("print a run's trace")
    .argument("<id>", "a run's id, or its start")
    .addOption(dir())
    .option("--json", "print the run with its stack")
    .action(async (id, options) => (await runCommands()).show(terminal, id, options));
  runs
    .command("delete")
    .alias("rm")
    .description("delete runs; what they saved to memory stays")
    .argument("<ids...>")
    .addOption(dir())
    .action(async (ids, options) => (await runCommands()).remove(terminal, ids, options));

  withToolOptions(withModelOptions(gerbil.command("eval")))
    .description("measure how often models get calls and whole jobs right")
    .argument("<files...>", "cases or jobs as JSONL, YAML, JSON or a module, or BFCL files")
    .option("--live", "run jobs on the real tools, with their real effects")
    .option("-m, --model <model>", `${modelHelp}; repeat it to compare models`, repeated)
    .option(
      "--compare <setting>",
      "also run with this flag, as in no-checks or examples=a.yaml; repeatable",
      repeated,
    )
    .option(
      "--max-wrong-rate <share>",
      "the wrong calls that the suggested minConfidence may pass (default: 5%)",
      share,
    )
    .option("--limit <count>", "run only the first cases of each file", count)
    .option("--threshold <accuracy>", "exit non-zero if a model gets less, as in 0.8 or 80%", share)
    .addOption(
      new Option("--tool-choice <choice>", "whether a call is demanded").choices(["auto", "required"]),
    )
    .option("--json", "print { results }, with every failure")
    .action(async (files, options) => {
      status = await (await import("./commands/eval.ts")).evaluate(terminal, files, options);
    });

  gerbil
    .command("tools")
    .description("list the project's tools, and the files that fail to load")
    .addOption(dir())
    .option("--json", "print [{ name, source, parameters, error? }]")
    .option("--strict", "exit non-zero if a file fails to load")
    .action(async (options) => {
      status = await (await import("./commands/tools.ts")).tools(terminal, options);
    });

  gerbil
    .command("doctor")
    .description("check this machine and make a short call; the output holds no secret")
    .option("-m, --model <model>", `${modelHelp} (default: GERBIL_MODEL)`)
    .addOption(device())
    .addOption(threads())
    .option("--json", "print [{ check, status, text, advice? }]")
    .action(async (options) => {
      status = await (await import("./doctor/doctor.ts")).doctor(terminal, options);
    });

  addRepl(gerbil, terminal);
  addSkill(gerbil, terminal);
  addMcp(gerbil, terminal);
  addServe(gerbil, terminal);

  const models = gerbil.command("models").description("list, fetch, export and remove models");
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
    .command("export")
    .description("write a model as ONNX, for a site to serve")
    .argument("<model>", "a catalogue id, owner/name or a folder of safetensors")
    .argument("<dir>", "a new or empty folder, or an earlier export")
    .action(async (model, folder) => (await modelCommands()).exportTo(terminal, model, folder));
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
