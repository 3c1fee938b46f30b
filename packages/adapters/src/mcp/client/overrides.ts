import { type AgentTool, GerbilError } from "@gerbil/core";
import { isRecord, normaliseTool, withoutUndefined } from "@gerbil/core/internal";

/** Settings that replace what an MCP server declares for one of its tools. */
export interface ToolOverride extends Partial<Pick<AgentTool, "description" | "examples" | "sideEffects">> {
  /** Fixed arguments that are added to every call. The model neither sees nor sets them. */
  pinned?: Readonly<Record<string, unknown>>;
}

export const overrideKeys: readonly string[] = ["description", "examples", "sideEffects", "pinned"];

/** Throws unless each entry has only an override's keys. Their values are checked once the server's tools are known. */
export function checkOverrides(overrides: unknown): void {
  const fail = (problem: string): never => {
    throw new GerbilError("invalid_option", problem);
  };
  if (!isRecord(overrides)) fail('tools must be an object, as in { "read_file": { "description": "…" } }.');
  for (const [name, override] of Object.entries(overrides as object)) {
    if (!isRecord(override)) fail(`tools.${name} must be an object with any of ${overrideKeys.join(", ")}.`);
    const stray = Object.keys(override).find((key) => !overrideKeys.includes(key));
    if (stray) fail(`tools.${name} has "${stray}", and takes only ${overrideKeys.join(", ")}.`);
    if (override.pinned !== undefined && !isRecord(override.pinned))
      fail(`tools.${name}.pinned must be an object of arguments.`);
  }
}

/** An imported tool as the developer wants it. Throws if the override does not fit the tool. */
export function withOverride(tool: AgentTool, { pinned, ...settings }: ToolOverride): AgentTool {
  const changed = {
    ...(pinned ? withPinned(tool, structuredClone(pinned)) : tool),
    ...withoutUndefined(settings),
  };
  normaliseTool(changed, { runnable: true });
  return changed;
}

function withPinned(tool: AgentTool, given: Readonly<Record<string, unknown>>): AgentTool {
  const { name, execute, needsApproval } = tool;
  const { parameters } = normaliseTool(tool, { runnable: true }).spec;
  const properties = isRecord(parameters.properties) ? parameters.properties : {};
  const isPinned = (key: string): boolean => Object.hasOwn(given, key);
  const entries = Object.entries(given).map(([key, value]) => {
    const fail = (problem: string): never => {
      throw new GerbilError("invalid_option", `Tool "${name}": "${key}" cannot be pinned. ${problem}`);
    };
    if (!Object.hasOwn(properties, key))
      fail(`The tool takes: ${Object.keys(properties).join(", ") || "none"}.`);
    const { schema } = normaliseTool(
      { name, parameters: { ...parameters, required: [key] } },
      { runnable: false },
    );
    // A variable is always text, so the value is sent as it was coerced, like one that the model wrote.
    const checked = schema.check({ [key]: value });
    // The message leaves the value out, since it may be a secret.
    if (!("value" in checked)) return fail(`Its value must fit ${JSON.stringify(properties[key])}.`);
    return [key, (checked.value as Record<string, unknown>)[key]];
  });
  const pinned = withoutUndefined(Object.fromEntries(entries));
  return {
    ...tool,
    parameters: {
      ...parameters,
      properties: Object.fromEntries(Object.entries(properties).filter(([key]) => !isPinned(key))),
      required: ((parameters.required ?? []) as string[]).filter((key) => !isPinned(key)),
    },
    needsApproval:
      typeof needsApproval === "function" ? (args) => needsApproval({ ...args, ...pinned }) : needsApproval,
    execute: (args, ctx) => execute({ ...args, ...pinned }, ctx),
  };
}
