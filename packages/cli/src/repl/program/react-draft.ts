import { basename, dirname } from "node:path";
import { examplesFor, isStandardSchema, normaliseTool, withoutUndefined } from "@gerbil/core/internal";
import { readYamlText } from "@gerbil/node/internal";
import { parse } from "yaml";
import { settingsIn } from "../../project/run-flags.ts";
import { builtinCode, isFetchTool, isNodeOnly, toolList } from "./builtin-code.ts";
import { pageEngine } from "./engine-code.ts";
import { type Draft, relativeSpecifier, type Setup, type SetupTool } from "./setup.ts";
import { findModule, type ModuleSurvey, surveyModule } from "./survey-module.ts";

/** The module that a project's tool is imported from. A YAML tool has the name of its function there. */
interface Origin extends ModuleSurvey {
  module: string;
  exported?: string;
}

const maxYamlBytes = 100_000;
const pickTool = `// A page cannot read parameters from a file's types, so they are written out here.
function pick(exported, name, parameters) {
  const tool = [exported].flat().find((each) => each.name === name);
  return tool.parameters ? tool : Object.assign(tool, { parameters });
}`;

/** A React component that is to be saved at `path`. It imports the tools' files, and leaves out those that need Node. */
export function reactDraft({ flags, tools, examples }: Setup, path: string): Draft {
  const origins = new Map(tools.map((tool) => [tool, originOf(tool)]));
  const obstacleOf = (tool: SetupTool): string | undefined => {
    const origin = origins.get(tool);
    const next = tools.find(({ name }) => name === tool.nextTool);
    if (tool.server) return `it belongs to the MCP server ${tool.server}`;
    if (origin?.obstacle) return `${basename(origin.module)} ${origin.obstacle}`;
    if (next && obstacleOf(next)) return `its next tool is ${next.name}`;
    if (tool.file) return undefined;
    if (tool.name === "call_agent") return "it needs the project's agents";
    return isNodeOnly(tool) ? "it needs Node" : undefined;
  };
  const kept = tools.filter((tool) => !obstacleOf(tool));
  const builtins = kept.filter(({ file }) => !file);
  const made = builtinCode(builtins, flags.allowHost);
  const engine = pageEngine(flags);
  const imported = projectCode(
    kept.flatMap((tool) => {
      const origin = origins.get(tool);
      return origin ? [{ tool, origin }] : [];
    }),
    dirname(path),
  );
  return {
    parts: {
      imports: [...made.imports, ...engine.imports, ...imported.imports],
      tools: [
        ...imported.declarations,
        toolList([...imported.items, ...made.items]),
        ...engine.declarations,
      ].join("\n\n"),
      examples: examplesFor(
        examples,
        kept.map(({ name }) => name),
      ),
      engineOptions: engine.options,
      runOptions: { ...settingsIn(flags), admin: flags.admin, ...engine.hookOptions },
    },
    notes: [
      ...tools
        .filter(obstacleOf)
        .map((tool) => `${tool.name} cannot run in a page and was left out: ${obstacleOf(tool)}.`),
      ...(builtins.some(isFetchTool)
        ? ["In a page, the fetch tools reach only the hosts in their allowHosts."]
        : []),
      ...(flags.env?.length ? ["The variables of --env were left out, since visitors could read them."] : []),
      ...engine.notes,
    ],
  };
}

function originOf({ file, server }: SetupTool): Origin | undefined {
  if (!file || server) return undefined;
  if (!/\.ya?ml$/i.test(file)) return { module: file, ...surveyModule(file) };
  const fields = Object.entries(parse(readYamlText(file, maxYamlBytes), { merge: true, logLevel: "error" }));
  const [, implementation] = fields.find(([key]) => key.toLowerCase() === "implementation") ?? [];
  const [written = "", exported = "default"] = String(implementation)
    .split(":")
    .map((part) => part.trim());
  const module = findModule(dirname(file), written.replaceAll("\\", "/"));
  if (!module)
    return { module: file, hasDefault: false, obstacle: `names ${written}, which a bundler would not find` };
  return { module, exported, ...surveyModule(module) };
}

function projectCode(
  tools: readonly { tool: SetupTool; origin: Origin }[],
  folder: string,
): { imports: string[]; declarations: string[]; items: string[] } {
  const names = new Map<string, string>();
  for (const module of new Set(tools.map(({ origin }) => origin.module))) {
    const stem =
      basename(module)
        .replace(/\..*/, "")
        .replace(/^[^a-z]+|\W/gi, "") || "tool";
    names.set(
      module,
      [...names.values()].includes(`${stem}File`) ? `${stem}File${names.size}` : `${stem}File`,
    );
  }
  const items = tools.map(({ tool, origin: { module, exported, hasDefault } }) => {
    const { spec, settings } = normaliseTool(tool, { runnable: false });
    if (exported !== undefined) {
      const fields = JSON.stringify({ ...withoutUndefined(settings), parameters: spec.parameters });
      return `{ ${fields.slice(1, -1)}, execute: ${names.get(module)}[${JSON.stringify(exported)}] }`;
    }
    const value = hasDefault ? `${names.get(module)}.default` : `{ ...${names.get(module)} }`;
    const parameters = isStandardSchema(tool.parameters) ? "" : `, ${JSON.stringify(spec.parameters)}`;
    return `pick(${value}, ${JSON.stringify(tool.name)}${parameters})`;
  });
  return {
    imports: [...names].map(
      ([module, name]) => `import * as ${name} from ${JSON.stringify(relativeSpecifier(folder, module))};`,
    ),
    declarations: tools.some(({ origin }) => origin.exported === undefined) ? [pickTool] : [],
    items,
  };
}
