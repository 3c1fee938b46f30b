import { dirname } from "node:path";
import { settingsIn } from "../../project/run-flags.ts";
import { builtinCode, isAgentTool, toolList } from "./builtin-code.ts";
import { nodeEngine } from "./engine-code.ts";
import { type Draft, relativeSpecifier, type Setup } from "./setup.ts";

/** The lines that one concern adds to a program. */
type Section = Partial<
  Record<"imports" | "declarations" | "items" | "setUp" | "tearDown" | "notes", string[]>
>;

/** A program for Node that is to be saved at `path`. It loads the project as the command does, and reads secrets from the environment. */
export function nodeDraft(setup: Setup, path: string): Draft {
  const { flags, tools, examples } = setup;
  const builtins = tools.filter(({ file }) => !file);
  const engine = nodeEngine(flags);
  const hasAgents = builtins.some(isAgentTool);
  const sections: Section[] = [
    engine,
    rootSection(setup, path),
    projectSection(setup, hasAgents),
    builtinCode(builtins, flags.allowHost),
    kernelSection(setup, hasAgents),
  ];
  const all = (key: keyof Section): string[] => sections.flatMap((section) => section[key] ?? []);
  return {
    parts: {
      imports: all("imports"),
      tools: [...all("declarations"), toolList(all("items"))].join("\n"),
      examples,
      engineOptions: engine.options,
      runOptions: { ...settingsIn(flags), admin: flags.admin },
      setUp: all("setUp"),
      tearDown: all("tearDown"),
    },
    notes: all("notes"),
  };
}

function rootSection({ root }: Setup, path: string): Section {
  const url = relativeSpecifier(dirname(path), root).split("/").map(encodeURIComponent).join("/");
  return {
    imports: ['import { fileURLToPath } from "node:url";'],
    declarations: [`const root = fileURLToPath(new URL("${url.replace(/\/?$/, "/")}", import.meta.url));`],
  };
}

function projectSection({ tools }: Setup, hasAgents: boolean): Section {
  const names = tools.filter(({ file }) => file).map(({ name }) => name);
  if (names.length === 0 && !hasAgents) return {};
  const hasServers = tools.some(({ server }) => server);
  const found = (key: string): string =>
    hasServers ? `[...project.${key}, ...servers.${key}]` : `project.${key}`;
  return {
    imports: [
      'import { loadProject } from "gerbil/node";',
      ...(hasServers ? ['import { loadMcpServers } from "gerbil/mcp";'] : []),
    ],
    declarations: [
      "const project = await loadProject(root);",
      ...(hasServers ? ["const servers = await loadMcpServers(root);"] : []),
      `for (const { message } of ${found("errors")}) console.error(message);`,
      `const names = ${JSON.stringify(names)};`,
    ],
    items: [`...${found("tools")}.filter(({ name }) => names.includes(name))`],
    tearDown: hasServers ? ["await servers.close();"] : [],
  };
}

/** Tools get `ctx.env` and the project's agents from a Kernel. A value of `--env` may be a secret, so only its name is kept. */
function kernelSection({ flags }: Setup, hasAgents: boolean): Section {
  const names = (flags.env ?? []).map((setting) => setting.split("=")[0] as string);
  if (names.length === 0 && !hasAgents) return {};
  const env = names.map((name) => `${JSON.stringify(name)}: process.env[${JSON.stringify(name)}]`).join(", ");
  const made = `new Kernel({ engine${env && `, env: { ${env} }`} });`;
  return {
    imports: ['import { Kernel } from "gerbil";'],
    setUp: hasAgents
      ? [
          `const kernel = ${made}`,
          "for (const tool of new Set([...project.tools, ...tools])) kernel.registerTool(tool);",
          "for (const agent of project.agents) kernel.register(agent);",
        ]
      : [made],
    notes: env ? [`It reads ${names.join(", ")} from the environment, for its tools.`] : [],
  };
}
