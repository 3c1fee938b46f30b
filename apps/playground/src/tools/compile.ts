import { type AgentTool, parseToolCalls } from "@gerbil/core";
import { messageOf } from "@gerbil/core/internal";
import { type Program, parse } from "acorn";

export type Compiled =
  | { tool: AgentTool; problem?: undefined; line?: undefined }
  | { tool?: undefined; problem: string; line?: number };

const compiled = new Map<string, Promise<Compiled>>();

/** A browser does not say where a module's syntax error is, and this parser does. */
export function parseModule(source: string): Program {
  return parse(source, { ecmaVersion: "latest", sourceType: "module" });
}

/** Runs a source as a module, which needs no eval, and checks its tool as an engine would. */
export function compile(source: string): Promise<Compiled> {
  if (!compiled.has(source)) compiled.set(source, run(source));
  return compiled.get(source) as Promise<Compiled>;
}

async function run(source: string): Promise<Compiled> {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    parseModule(source);
    const { default: tool } = await import(/* @vite-ignore */ url);
    if (!tool) return { problem: "The source needs a default export: export default { name, … }." };
    parseToolCalls("", { format: "json", tools: [tool] });
    return typeof (tool.execute ?? tool.handler) === "function"
      ? { tool }
      : { problem: "The tool needs an execute function." };
  } catch (error) {
    const { loc, stack = "" } = Object(error);
    const line = loc?.line ?? (Number.parseInt(stack.split(`${url}:`)[1], 10) || undefined);
    const message = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    return { problem: line ? `Line ${line}: ${message}` : message, line };
  } finally {
    URL.revokeObjectURL(url);
  }
}
