import type { Command } from "commander";
import { baseUrl, contextSize, device, modelHelp } from "../options.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function addSkill(gerbil: Command, terminal: Terminal): void {
  // The tools that any command loads may import skills.
  gerbil.hook("preAction", async () => (await import("./provide-skills.ts")).provideSkills());
  gerbil
    .command("skill")
    .alias("skills")
    .description("run a skill on a file or stdin; without a name, list the skills")
    .usage("[name] [file] [options]")
    .argument("[words...]")
    .option("-d, --dir <project>", "the folder that holds .gerbil/skills (default: this one)")
    .option("-m, --model <model>", `${modelHelp} (default: GERBIL_MODEL)`)
    .addOption(contextSize())
    .addOption(device())
    .addOption(baseUrl().conflicts("device"))
    .option("--input <json>", "the skill's inputs, as one JSON object")
    .option("--json", "print the result or the list as JSON, even if it is text")
    // A skill's own options are known only once it is loaded.
    .allowUnknownOption()
    .helpOption(false)
    .option("-h, --help", "show this, or after a name the skill's own options")
    .action(async (words: string[], flags, command: Command) => {
      if (flags.help && words.length === 0) return command.outputHelp();
      await (await import("./run-skill.ts")).runSkill(terminal, words, flags);
    });
}
