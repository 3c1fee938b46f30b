import { basename } from "node:path";
import type { JsonSchema } from "@gerbil/core";
import { normaliseTool } from "@gerbil/core/internal";
import { builtinNames, builtins as builtinTools } from "../builtins.ts";
import { loadWithServers } from "../mcp/with-servers.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** Lists tools and broken files alike, and so succeeds even if some are broken, unless `strict`. */
export async function tools(
  terminal: Terminal,
  { dir, json, strict }: { dir?: string; json?: boolean; strict?: boolean },
): Promise<number> {
  const { tools: loaded, imported, agents, errors, close } = await loadWithServers(dir);
  await close();
  const fromServers = imported.map((tool) => ({
    ...normaliseTool(tool, { runnable: true }).spec,
    source: "mcp",
    server: tool.server,
    file: tool.file,
  }));
  const builtins = (await builtinTools(builtinNames)).map(
    (tool) => normaliseTool(tool, { runnable: true }).spec,
  );
  if (json) {
    terminal.json([
      ...loaded.map(({ name, description, jsonSchema, file }) => ({
        name,
        source: "project",
        description,
        parameters: jsonSchema,
        file,
      })),
      ...fromServers,
      ...errors.map(({ file, line, message }) => ({
        name: basename(file).replace(/(?:\.tool)?\.\w+$/i, ""),
        source: "error",
        parameters: {},
        error: message,
        file,
        line,
      })),
      ...builtins.map((spec) => ({ ...spec, source: "builtin" })),
    ]);
  } else {
    const show = (heading: string, description: string): void =>
      terminal.result(`${heading}\n  ${description.replaceAll("\n", "\n  ")}\n`);
    for (const { name, description, jsonSchema } of loaded)
      show(`${name}(${signature(jsonSchema)})`, description);
    for (const { name, description, parameters, server } of fromServers)
      show(`${name}(${signature(parameters)}) [MCP: ${server}]`, description);
    for (const { message } of errors) terminal.result(`[error] ${message}\n`);
    if (loaded.length + imported.length + errors.length === 0)
      terminal.trace("No project tools. Add one as .gerbil/tools/NAME.tool.ts.");
    if (agents.length > 0)
      terminal.trace(
        `Agents, for \`gerbil run --agent\`: ${agents.map(({ name }) => name).join(", ")}`,
        "dim",
      );
    terminal.trace(
      `Built in, for \`gerbil run --with\`: ${builtins.map(({ name }) => name).join(", ")}`,
      "dim",
    );
  }
  return strict && errors.length > 0 ? 1 : 0;
}

function signature({ properties = {}, required = [] }: JsonSchema): string {
  return Object.entries(properties)
    .map(([name, schema]) => `${name}${required.includes(name) ? "" : "?"}: ${typeText(schema)}`)
    .join(", ");
}

function typeText(schema: unknown): string {
  const { type = "any", enum: values, anyOf, items, properties } = (schema ?? {}) as JsonSchema;
  if (values || anyOf)
    return (values?.map((value) => JSON.stringify(value)) ?? anyOf?.map(typeText) ?? []).join(" | ");
  if (type === "array") return `${typeText(items).replace(/^.* \| .*$/, "($&)")}[]`;
  return properties ? `{ ${signature(schema as JsonSchema)} }` : [type].flat().join(" | ");
}
