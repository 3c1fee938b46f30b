import type { Engine, JsonSchema } from "@gerbil/core";
import { toSchema } from "@gerbil/core/internal";
import type { ProjectError } from "@gerbil/node";
import { folded, loadSkills } from "@gerbil/node/internal";
import { isSkill, readySkills, type Skill } from "@gerbil/skills";
import { provideSkills } from "./provide-skills.ts";

/** A skill as the command line and the REPL offer it. */
export interface ListedSkill {
  name: string;
  description: string;
  source: "builtin" | "project";
  inputSchema: JsonSchema;
  /** The input that takes the main text. */
  textField: string | undefined;
  run(input: unknown, options: { engine: Engine; signal?: AbortSignal }): Promise<unknown>;
}

/** The project's skills, then the ready ones whose names they have not taken. */
export async function allSkills(dir = "."): Promise<{ skills: ListedSkill[]; errors: ProjectError[] }> {
  provideSkills();
  const { skills: own, errors } = await loadSkills(dir, isSkill);
  const ready = readySkills.filter(({ name }) => !own.some((skill) => folded(skill.name) === folded(name)));
  return {
    skills: [
      ...own.map((skill) => listed(skill, "project")),
      ...ready.map((skill) => listed(skill, "builtin")),
    ],
    errors,
  };
}

function listed(skill: Skill, source: ListedSkill["source"]): ListedSkill {
  const { name, description, inputSchema, textField } = skill;
  return {
    name,
    description,
    source,
    inputSchema,
    textField,
    async run(input, options) {
      // What a person types is text, whatever the schema wants. If it cannot be read so, the skill says why.
      const read = toSchema(inputSchema).check(input);
      return skill("value" in read ? read.value : input, options);
    },
  };
}
