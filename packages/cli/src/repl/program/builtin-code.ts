import type { SetupTool } from "./setup.ts";

/** The function of `gerbil/tools` that makes each built-in tool, and the option that it takes. */
const makers: Record<string, { maker: string; takes?: "root" | "allowHosts"; nodeOnly?: true }> = {
  http_fetch: { maker: "httpFetch", takes: "allowHosts" },
  json_fetch: { maker: "jsonFetch", takes: "allowHosts" },
  file_read: { maker: "fileRead", takes: "root", nodeOnly: true },
  file_write: { maker: "fileWrite", takes: "root", nodeOnly: true },
  file_list: { maker: "fileList", takes: "root", nodeOnly: true },
  file_search: { maker: "fileSearch", takes: "root", nodeOnly: true },
  shell_exec: { maker: "shellExec", takes: "root", nodeOnly: true },
  wait: { maker: "wait" },
  gerbil_docs: { maker: "gerbilDocs" },
  calculator: { maker: "calculator" },
  run_python: { maker: "python", nodeOnly: true },
  run_bash: { maker: "bash" },
  run_javascript: { maker: "javascript" },
};

export function isNodeOnly({ name }: SetupTool): boolean {
  return makers[name]?.nodeOnly === true;
}

export function isFetchTool({ name }: SetupTool): boolean {
  return makers[name]?.takes === "allowHosts";
}

/** Whether a built-in tool is one of `agentTools()`, which work with a Kernel's agents and store. */
export function isAgentTool({ name }: SetupTool): boolean {
  return !(name in makers);
}

/** The imports and the list items that make these built-in tools. Those for files need a `root` to be declared. */
export function builtinCode(
  tools: readonly SetupTool[],
  allowHosts: readonly string[] = [],
): { imports: string[]; items: string[] } {
  const options = {
    root: "{ root }",
    allowHosts: allowHosts.length > 0 ? `{ allowHosts: ${JSON.stringify(allowHosts)} }` : "",
  };
  const items = tools.map(({ name, needsApproval }) => {
    const { maker, takes } = makers[name] ?? {};
    if (!maker) return `agentTools().find(({ name }) => name === ${JSON.stringify(name)})`;
    const made = `${maker}(${takes ? options[takes] : ""})`;
    return needsApproval ? `{ ...${made}, needsApproval: true }` : made;
  });
  const used = tools.flatMap(({ name }) => makers[name]?.maker ?? []);
  return {
    imports: [
      ...(tools.some(isAgentTool) ? ['import { agentTools } from "gerbil";'] : []),
      ...(used.length > 0 ? [`import { ${used.sort().join(", ")} } from "gerbil/tools";`] : []),
    ],
    items,
  };
}

export function toolList(items: readonly string[]): string {
  return `const tools = [${items.map((item) => `\n  ${item},`).join("")}${items.length > 0 ? "\n" : ""}];`;
}
