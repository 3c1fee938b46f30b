import { basename } from "node:path";
import type { ProjectError } from "@gerbil/node";
import { didYouMean, folded } from "@gerbil/node/internal";
import { lazyEngine } from "../engine/lazy-engine.ts";
import { loadEngine, type ModelFlags } from "../engine/load-engine.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { allSkills, type ListedSkill } from "./all-skills.ts";
import { commandFor, inputOf } from "./skill-input.ts";

interface SkillFlags extends ModelFlags {
  dir?: string;
  input?: string;
  json?: boolean;
  help?: boolean;
}

export async function runSkill(
  terminal: Terminal,
  [name, ...words]: readonly string[],
  flags: SkillFlags,
): Promise<void> {
  if (name?.startsWith("-"))
    throw new Error(`Name the skill before ${name}, as in: gerbil skill summarize notes.txt`);
  const { skills, errors } = await allSkills(flags.dir);
  if (name === undefined) return list(terminal, skills, errors, flags);

  const skill =
    skills.find((each) => each.name === name) ?? skills.find((each) => folded(each.name) === folded(name));
  // A ready skill must not stand in for the project's own, just because that is broken.
  const broken = errors.find((error) => folded(nameOf(error)) === folded(name));
  if (broken && skill?.source !== "project") throw new Error(broken.message);
  for (const { message } of errors) terminal.warn(message);
  if (!skill) {
    const names = skills.map((each) => each.name);
    throw new Error(
      `There is no skill named "${name}". ${didYouMean(name, names) ?? `The skills are ${names.join(", ")}.`}`,
    );
  }
  if (flags.help) return terminal.result(commandFor(skill).helpInformation());

  const input = await inputOf(skill, words, flags.input);
  // Bad input is refused before any model is fetched.
  const engine = lazyEngine(() => loadEngine(terminal, flags));
  const result = await skill.run(input, { engine }).finally(() => engine.dispose());
  if (typeof result === "string" && !flags.json) terminal.result(`${result.trimEnd()}\n`);
  else terminal.json(result ?? null);
}

function nameOf({ file }: ProjectError): string {
  return basename(file).replace(/(?:\.skill)?\.\w+$/i, "");
}

function list(
  terminal: Terminal,
  skills: readonly ListedSkill[],
  errors: readonly ProjectError[],
  { json }: SkillFlags,
): void {
  if (json) {
    terminal.json([
      ...skills.map(({ name, source, description, inputSchema }) => ({
        name,
        source,
        description,
        input: inputSchema,
      })),
      ...errors.map((error) => ({ name: nameOf(error), source: "error", error: error.message })),
    ]);
    return;
  }
  const rows = [
    ...skills,
    ...errors.map((error) => ({ name: nameOf(error), source: "error", description: error.message })),
  ];
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const { name, source, description } of rows)
    terminal.result(
      `${name.padEnd(width)}  ${`[${source}]`.padEnd(9)}  ${description.trim().split("\n")[0]}\n`,
    );
}
