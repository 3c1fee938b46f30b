import type { AgentTool } from "@gerbil/core";
import { type BuiltinOptions, bash, builtinTools, calculator, javascript, python } from "@gerbil/tools";

/** Every tool that `--with` can name. */
export function allBuiltins(options: BuiltinOptions): AgentTool[] {
  return [...builtinTools(options), calculator(), python(), bash(), javascript()];
}

/** The named ones. At the command line, each call of one that writes or executes needs approval. */
export function chosenBuiltins(
  lists: readonly string[],
  options: BuiltinOptions & { admin?: boolean },
): AgentTool[] {
  const all = allBuiltins(options);
  return [...new Set(lists.flatMap((list) => list.toLowerCase().match(/[^,\s]+/g) ?? []))].map((name) => {
    const tool = all.find((each) => each.name === name);
    if (!tool)
      throw new Error(
        `There is no built-in tool "${name}". They are: ${all.map((each) => each.name).join(", ")}.`,
      );
    if (tool.permission === "admin" && !options.admin)
      throw new Error(`${name} is an admin tool. Add --admin to offer it.`);
    return { ...tool, needsApproval: tool.sideEffects === "write" || tool.sideEffects === "execute" };
  });
}
