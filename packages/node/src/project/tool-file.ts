import { basename } from "node:path";
import type { AgentTool, JsonSchema } from "@gerbil/core";
import { isRecord, messageOf, normaliseTool } from "@gerbil/core/internal";
import { deriveParameters } from "./derive-parameters.ts";
import { exportedObject } from "./expressions.ts";
import { runModule } from "./run-module.ts";
import { nameOf, SourceFile } from "./source-file.ts";

/** A tool of a project. */
export interface ProjectTool extends AgentTool {
  /** Its file's path. */
  file: string;
  /** Its arguments as the model sees them, whether declared or derived. */
  jsonSchema: JsonSchema;
}

/** A tool or why there is none, with the line of its name or of the fault. */
export type ToolFile = { line: number } & ({ tool: ProjectTool } | { problem: string });

export async function loadToolFile(path: string): Promise<ToolFile> {
  let line = 1;
  try {
    const source = new SourceFile(path);
    const { syntaxError } = source;
    if (syntaxError) return { line: syntaxError.line, problem: syntaxError.message };
    const exports = await runModule(source).catch((error: unknown) => {
      line = lineOfFault(error, source);
      throw error;
    });
    line = lineOfName(source);
    return { line, tool: toTool(exports, source) };
  } catch (error) {
    return { line, problem: messageOf(error).split("\nRequire stack:")[0] as string };
  }
}

function toTool(exports: unknown, source: SourceFile): ProjectTool {
  const declared = isRecord(exports) ? (exports.default ?? exports) : undefined;
  if (!isRecord(declared) || !["name", "execute", "handler"].some((key) => key in declared)) {
    throw new Error("It exports no tool. Write: export default { name, description, execute }.");
  }
  const fn = declared.execute ?? declared.handler;
  const parameters =
    declared.parameters ?? (typeof fn === "function" ? deriveParameters(source, fn) : undefined);
  const { spec } = normaliseTool({ ...declared, parameters, execute: fn }, { runnable: true });
  const execute = (fn as AgentTool["execute"]).bind(declared);
  return { ...declared, ...spec, parameters, execute, file: source.path, jsonSchema: spec.parameters };
}

function lineOfName(source: SourceFile): number {
  const tool = exportedObject(source);
  if (tool?.file !== source) return 1;
  const name = tool.node.properties.find((each) => each.type === "Property" && nameOf(each.key) === "name");
  return source.lineAt((name ?? tool.node).start);
}

/** The file's innermost frame in the error's stack. The compiler keeps lines where they were. */
function lineOfFault(error: unknown, source: SourceFile): number {
  const missing = /^Cannot find (?:module|package) '([^']+)'/.exec(messageOf(error))?.[1];
  const statement = source.statements.find((each) => "source" in each && nameOf(each.source) === missing);
  if (missing && statement) return source.lineAt(statement.start);
  const frames = String((error as Error | undefined)?.stack).split(`${basename(source.path)}:`);
  return Number.parseInt(frames[1] ?? "", 10) || 1;
}
