import { type AgentTool, GerbilError } from "@gerbil/core";
import { isSkill, type Skill } from "./define-skill.ts";

/** A tool that runs the skill on the run's own engine. `settings` replace its name, description or policy. */
export function skillAsTool(skill: Skill, settings: Partial<Omit<AgentTool, "execute">> = {}): AgentTool {
  if (!isSkill(skill)) throw new GerbilError("invalid_tool", "skillAsTool takes what defineSkill returns.");
  const { name, description, inputSchema: parameters } = skill;
  return {
    name,
    description,
    parameters,
    ...settings,
    execute: (args, ctx) => skill(args, { engine: ctx?.engine, signal: ctx?.signal }),
  };
}
