import { dirname } from "node:path";
import { settingsIn } from "../../project/run-flags.ts";
import { builtinCode, isAgentTool, toolList } from "./builtin-code.ts";
import { nodeEngine } from "./engine-code.ts";
import { type Draft, relativeSpecifier, type Setup } from "./setup.ts";

/** A program for Node that is to be saved at `path`. It loads the project as the command does, and reads secrets from the environment. */
export function nodeDraft(setup: Setup, path: string): Draft {
  const { root, flags, tools, examples } = setup;
  const builtins = tools.filter(({ file }) => !file);
  const own = tools.filter(({ file }) => file).map(({ name }) => name);
  const hasServers = tools.some(({ server }) => server);
  const hasAgents = builtins.some(isAgentTool);
  const made = builtinCode(builtins, flags.allowHost);
  const engine = nodeEngine(flags);
  const variables = (flags.env ?? []).map((setting) => setting.split("=")[0] as string);
  const env = variables.map((name) => `${JSON.stringify(name)}: process.env[${JSON.stringify(name)}]`);
  const hasKernel = hasAgents || env.length > 0;
  const rootUrl =
    `${relativeSpecifier(dirname(path), root).split("/").map(encodeURIComponent).join("/")}/`.replace(
      /\/+$/,
      "/",
    );
  const sources = hasServers ? ["project", "servers"] : ["project"];
  const all = (key: string): string =>
    hasServers ? `[${sources.map((source) => `...${source}.${key}`).join(", ")}]` : `project.${key}`;
  const loadsProject = own.length > 0 || hasAgents;
  const loading = [
    `const root = fileURLToPath(new URL(${JSON.stringify(rootUrl)}, import.meta.url));`,
    ...(loadsProject
      ? [
          "const project = await loadProject(root);",
          ...(hasServers ? ["const servers = await loadMcpServers(root);"] : []),
          `for (const { message } of ${all("errors")}) console.error(message);`,
          `const names = ${JSON.stringify(own)};`,
        ]
      : []),
  ];
  const loaded = loadsProject ? [`...${all("tools")}.filter(({ name }) => names.includes(name))`] : [];
  return {
    parts: {
      imports: [
        'import { fileURLToPath } from "node:url";',
        ...(loadsProject ? ['import { loadProject } from "gerbil/node";'] : []),
        ...(hasServers ? ['import { loadMcpServers } from "gerbil/mcp";'] : []),
        ...(hasKernel ? ['import { Kernel } from "gerbil";'] : []),
        ...made.imports,
        ...engine.imports,
      ],
      tools: [...loading, toolList([...loaded, ...made.items]), ...engine.declarations].join("\n"),
      examples,
      engineOptions: engine.options,
      runOptions: { ...settingsIn(flags), admin: flags.admin },
      setUp: [
        ...(hasKernel
          ? [`const kernel = new Kernel({ engine${env.length > 0 ? `, env: { ${env.join(", ")} }` : ""} });`]
          : []),
        ...(hasAgents
          ? [
              `for (const tool of new Set([...${all("tools")}, ...tools])) kernel.registerTool(tool);`,
              "for (const agent of project.agents) kernel.register(agent);",
            ]
          : []),
      ],
      tearDown: [
        ...(engine.declarations.length > 0 ? ["await fallback.dispose();"] : []),
        ...(hasServers ? ["await servers.close();"] : []),
      ],
    },
    notes: [
      ...engine.notes,
      ...(variables.length > 0
        ? [`It reads ${variables.join(", ")} from the environment, for its tools.`]
        : []),
    ],
  };
}
