import type { AgentTool, JsonSchema } from "@gerbil/core";
import {
  isRecord,
  normaliseTool,
  refuseMisspeltGuards,
  toolGuards,
  withoutUndefined,
} from "@gerbil/core/internal";
import { deriveParameters, writtenFunction } from "./derive-parameters.ts";
import { exportedObject, listedObject, type ObjectLiteral } from "./expressions.ts";
import { type Mention, withFaultAt } from "./fault.ts";
import { refusePositional } from "./positional-parameters.ts";
import { resultKeys } from "./result-keys.ts";
import { loadModule } from "./run-module.ts";
import { nameOf, type SourceFile } from "./source-file.ts";

/** A tool that `loadProject` read from a file. */
export interface ProjectTool extends AgentTool {
  /** The path of the file that defines it. */
  file: string;
  /** The JSON Schema of its arguments, whether it was declared or derived from the source. */
  jsonSchema: JsonSchema;
}

/** A loaded tool, at the line of its name. */
export interface ToolFile extends Mention {
  tool: ProjectTool;
  next?: Mention;
  /** The arguments that its result can give its next tool, if its source shows them. */
  gives?: string[];
  /** A YAML tool's `module:export`. */
  implementation?: string;
}

/** The tool that a file exports, or each of its list. */
export async function loadToolFile(file: string): Promise<ToolFile[]> {
  const { source, exports } = await loadModule(file);
  const exported = isRecord(exports) ? (exports.default ?? exports) : exports;
  const isList = Array.isArray(exported) && exported.length > 0;
  const files = (isList ? exported : [exported]).map((declared: unknown) => {
    const written = isList ? listedObject(source, Object(declared).name) : exportedObject(source);
    const place = { file, line: lineOfKey(source, "name", written) };
    const tool = withFaultAt(place, () => toTool(declared, source, written));
    const next = tool.nextTool
      ? { file, line: lineOfKey(source, "nextTool", written), name: tool.nextTool }
      : undefined;
    return {
      ...place,
      name: tool.name,
      tool,
      next,
      gives: next && resultKeys(writtenFunction(written)?.value),
    };
  });
  if (exported !== exports) withFaultAt({ file, line: 1 }, () => refuseGuardsBeside(Object(exports), files));
  return files;
}

/** A guard that is exported beside the tools guards nothing, unless one of them has it too. */
function refuseGuardsBeside(exports: Record<string, unknown>, files: readonly ToolFile[]): void {
  const inForce: Record<string, unknown> = Object.assign({}, ...files.map(({ tool }) => tool));
  const beside = Object.keys(toolGuards).find((guard) => exports[guard] && !inForce[guard]);
  if (beside)
    throw new Error(`It exports ${beside} beside its tool, where it guards nothing. Move it into the tool.`);
  // Other exports may be the tool's helpers and constants.
  const flags = Object.fromEntries(Object.entries(exports).filter(([, value]) => value === true));
  refuseMisspeltGuards("Beside its tool, the file", flags, toolGuards, { inForce });
}

function toTool(declared: unknown, source: SourceFile, written: ObjectLiteral | undefined): ProjectTool {
  if (!isRecord(declared) || !["name", "execute", "handler"].some((key) => key in declared)) {
    throw new Error(
      "It exports no tool. Write: export default { name, description, execute }, or a list of those.",
    );
  }
  // Spreading would lose what an instance has from its class, such as a needsApproval method.
  const {
    settings,
    execute,
    spec: given,
  } = normaliseTool(declared, { runnable: true, checksExamples: false });
  const own = {
    ...declared,
    ...withoutUndefined({ examples: declared.examples as AgentTool["examples"] }),
    ...withoutUndefined(settings),
    execute: execute as AgentTool["execute"],
  };
  const fn = (declared.execute ?? declared.handler) as object;
  refusePositional(fn, declared.parameters ? Object.keys(given.parameters.properties ?? {}) : undefined);
  const parameters = declared.parameters ?? deriveParameters(fn, written);
  const { spec } = normaliseTool({ ...own, parameters, execute: fn }, { runnable: true });
  return { ...own, ...spec, parameters, file: source.path, jsonSchema: spec.parameters };
}

export function lineOfKey(
  source: SourceFile,
  key: string,
  tool: ObjectLiteral | undefined = exportedObject(source),
): number {
  if (tool?.file !== source) return 1;
  const member = tool.node.properties.find((each) => each.type === "Property" && nameOf(each.key) === key);
  return source.lineAt((member ?? tool.node).start);
}
