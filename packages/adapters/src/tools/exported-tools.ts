import {
  type AgentOptions,
  type CallOptions,
  type CallResult,
  GerbilError,
  Kernel,
  type ToolInput,
  type ToolListing,
} from "@gerbil/core";
import { NameMap } from "./name-map.ts";
import { ratingOf } from "./rated-calls.ts";

/**
 * The tools to offer: a kernel or a list. By default, a kernel offers its public tools, and a list offers its
 * public and restricted ones. A list keeps its rate limits for as long as you pass the same array.
 */
export type ToolSource = Kernel | readonly ToolInput[];

/**
 * Options of the functions that offer Gerbil tools to another framework. `agent` decides which tools are
 * offered. Unless the function says otherwise, a call that needs approval is denied without `approve`.
 */
export type ExportOptions = Omit<CallOptions, "signal">;

/** Tools under names that every target allows, whose calls pass the Gate. */
export interface ExportedTools {
  tools: ToolListing[];
  /** Only an abort rejects. With the `callId` of a call by a Gerbil model, `approve` gets its confidence and sources. */
  call(
    name: string,
    args: unknown,
    options?: Omit<CallOptions, "agent"> & { callId?: string },
  ): Promise<CallResult>;
  needsApproval(name: string, args: unknown): Promise<boolean>;
}

/** A list that is exported again keeps its rate limits. */
const kernels = new WeakMap<readonly ToolInput[], { kernel: Kernel; tools: ToolInput[] }>();

function kernelOf(tools: readonly ToolInput[]): Kernel {
  const known = kernels.get(tools);
  if (known?.tools.length === tools.length && known.tools.every((tool, at) => tool === tools[at]))
    return known.kernel;
  const kernel = new Kernel();
  for (const tool of tools) kernel.registerTool(tool);
  kernels.set(tools, { kernel, tools: [...tools] });
  return kernel;
}

function identify(
  source: ToolSource,
  agent: ExportOptions["agent"] = undefined,
): [Kernel, string | AgentOptions] {
  if (Array.isArray(source)) {
    const given: AgentOptions = typeof agent === "object" ? agent : { name: agent ?? "default" };
    return [kernelOf(source), { ...given, tools: given.tools ?? source.map(({ name }) => name) }];
  }
  if (typeof (source as Kernel | undefined)?.callTool === "function")
    return [source as Kernel, agent ?? { name: "default" }];
  throw new GerbilError("invalid_option", "Tools are exported from a Kernel or from a list of tools.");
}

export function exportTools(source: ToolSource, options: ExportOptions = {}): ExportedTools {
  const [kernel, agent] = identify(source, options.agent);
  const tools = kernel.tools(agent);
  const names = new NameMap(tools.map(({ name }) => name));
  return {
    tools: tools.map((tool) => ({
      ...tool,
      name: names.outer(tool.name),
      parameters: { ...tool.parameters, type: "object" },
    })),
    call(name, args, { callId = "", ...more } = {}) {
      const [tool, { approve, ...settings }] = [names.inner(name), { ...options, ...more }];
      // The tool may go on to make calls of its own.
      const rated: CallOptions["approve"] =
        approve && ((call) => approve({ ...(call.tool === tool && ratingOf(callId, call.args)), ...call }));
      return kernel.callTool(tool, args, { ...settings, approve: rated, agent });
    },
    needsApproval: (name, args) => kernel.needsApproval(names.inner(name), args),
  };
}
