import type { Mention } from "./fault.ts";
import { ProjectAgent } from "./project-agent.ts";
import { readYamlFile } from "./yaml-file.ts";
import { readSchema } from "./yaml-schema.ts";

const keys = [
  "name",
  "description",
  "instructions",
  "model",
  "admin",
  "tools",
  "agents",
  "output",
  "max_steps",
] as const;

/** Loads an agent's YAML file. `toolName` says which tool an entry of its list means. */
export function loadYamlAgent(
  file: string,
  toolName: (mention: Mention) => string,
): Mention & { agent: ProjectAgent } {
  const root = readYamlFile(file);
  const fields = root.fields(keys);
  const mention = (fields.name ?? root.fail('An agent needs a name. Add "name: …".')).mention();
  const steps = fields.max_steps?.given;
  const maxSteps = steps?.number();
  if (maxSteps !== undefined && (!Number.isSafeInteger(maxSteps) || maxSteps < 1))
    steps?.expected("a whole number of at least 1");
  const options = {
    name: mention.name,
    description: fields.description?.given?.text().trim(),
    instructions: fields.instructions?.given?.text(),
    model: fields.model?.given?.mention().name,
    admin: fields.admin?.given?.flag(),
    tools: fields.tools && [...new Set(fields.tools.mentions().map(toolName))],
    agents: fields.agents && [...new Set(fields.agents.mentions().map(({ name }) => name))],
    output: fields.output?.given && readSchema(fields.output),
    maxSteps,
  };
  return { ...mention, agent: new ProjectAgent(options, file) };
}
