import { type AgentTool, GerbilError } from "@gerbil/core";
import { isSkill, type Skill } from "./define-skill.ts";
import { wholeText } from "./text/whole-text.ts";

/**
 * Turns a skill into a tool, which runs on the engine of the run that calls it. `settings` override the
 * tool's name, description or policy.
 */
export function skillAsTool(skill: Skill, settings: Partial<Omit<AgentTool, "execute">> = {}): AgentTool {
  if (!isSkill(skill)) throw new GerbilError("invalid_tool", "skillAsTool takes what defineSkill returns.");
  const { name, description, inputSchema: parameters, textField = "" } = skill;
  const described = {
    name: settings.name ?? name,
    description: `${name} ${settings.description ?? description}`,
  };
  return {
    name,
    description,
    parameters,
    ...settings,
    execute(args, ctx) {
      const text: unknown = args?.[textField];
      const whole = ctx &&
        typeof text === "string" && {
          [textField]: wholeText(
            text,
            described,
            Object.values(args).filter((value) => value !== text),
            ctx.stack,
          ),
        };
      return skill(whole ? { ...args, ...whole } : args, { engine: ctx?.engine, signal: ctx?.signal });
    },
  };
}
