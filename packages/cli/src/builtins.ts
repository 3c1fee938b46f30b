import { type AgentTool, agentTools } from "@gerbil/core";
import type { BuiltinOptions } from "@gerbil/tools";

/** Those of @gerbil/tools, which is slow to import, and so is imported only if one of them is wanted. */
const packagedNames = [
  "http_fetch",
  "json_fetch",
  "file_read",
  "file_write",
  "shell_exec",
  "wait",
  "gerbil_docs",
  "file_list",
  "file_search",
  "calculator",
  "run_python",
  "run_bash",
  "run_javascript",
];

/** Every tool that `--with` or an agent file can name. */
export const builtinNames: readonly string[] = [...packagedNames, ...agentTools().map(({ name }) => name)];

/** The named built-in tools. At the command line, each call of an admin tool needs approval. */
export async function builtins(names: readonly string[], options: BuiltinOptions = {}): Promise<AgentTool[]> {
  const packaged = names.some((name) => packagedNames.includes(name))
    ? await import("@gerbil/tools")
    : undefined;
  const all = packaged
    ? [
        ...packaged.builtinTools(options),
        packaged.fileList(options),
        packaged.fileSearch(options),
        packaged.calculator(),
        packaged.python(),
        packaged.bash(),
        packaged.javascript(),
      ]
    : [];
  return [...all, ...agentTools()]
    .filter(({ name }) => names.includes(name))
    .map((tool) => ({ ...tool, needsApproval: tool.permission === "admin" }));
}

/** The names in the lists that `--with` was given. */
export function namedBuiltins(lists: readonly string[]): string[] {
  const names = [...new Set(lists.flatMap((list) => list.toLowerCase().match(/[^,\s]+/g) ?? []))];
  const unknown = names.find((name) => !builtinNames.includes(name));
  if (unknown)
    throw new Error(`There is no built-in tool "${unknown}". They are: ${builtinNames.join(", ")}.`);
  return names;
}
