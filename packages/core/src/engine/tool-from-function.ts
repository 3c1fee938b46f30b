import { GerbilError } from "../errors.ts";
import { schemaOfBindings } from "../tools/arguments-read.ts";
import { readFunction } from "../tools/function-text.ts";
import type { UntypedArgs } from "../tools/settings.ts";
import type { AgentTool } from "./tool.ts";

/**
 * Creates a tool from a named function. The function's parameters, or the keys that it destructures, become
 * the tool's arguments.
 */
export function toolFromFunction(fn: (...args: UntypedArgs[]) => unknown, description: string): AgentTool {
  const bindings = typeof fn === "function" ? readFunction(fn)?.parameters : undefined;
  if (bindings?.[0]?.fields && fn.name) return { name: fn.name, description, execute: fn };
  if (!bindings || !fn.name || bindings.some(({ name }) => !name)) {
    throw new GerbilError(
      "invalid_tool",
      "toolFromFunction needs a named function with named parameters. Use defineTool for any other.",
    );
  }
  return {
    name: fn.name,
    description,
    parameters: schemaOfBindings(bindings),
    execute: (args) => fn(...bindings.map(({ name }) => args[name])),
  };
}
