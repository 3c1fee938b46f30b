import { type AgentTool, GerbilError, ToolCallError } from "@gerbil/core";
import { newId, refuseMisspeltGuards, toolGuards } from "@gerbil/core/internal";
import { ToolMessage } from "@langchain/core/messages";
import {
  DynamicStructuredTool,
  type StructuredToolInterface,
  type ToolRunnableConfig,
} from "@langchain/core/tools";
import { type ExportOptions, exportTools, type ToolSource } from "../tools/exported-tools.ts";
import { resultOf } from "./messages.ts";
import { describeTool } from "./request.ts";

/**
 * Converts Gerbil tools to LangChain tools. Their calls pass the Gate. A refusal or a failure gives a
 * ToolMessage with the status `error`, or rejects if the tool was called with a plain `invoke(args)`.
 */
export function toLangChainTools(source: ToolSource, options?: ExportOptions): DynamicStructuredTool[] {
  const exported = exportTools(source, options);
  return exported.tools.map(
    ({ name, description, parameters }) =>
      new DynamicStructuredTool({
        name,
        description,
        schema: parameters as object,
        verboseParsingErrors: true,
        async func(args: unknown, _run, config?: ToolRunnableConfig) {
          const id = config?.toolCall?.id;
          const result = await exported.call(name, args, { signal: config?.signal, callId: id });
          if (!result.failure) return result.content;
          if (!id) throw new ToolCallError(name, result);
          return new ToolMessage({ name, tool_call_id: id, content: result.content, status: "error" });
        },
      }),
  );
}

/** Options of `fromLangChainTools`. */
export interface FromLangChainOptions {
  /**
   * True if all the tools need approval, or the names of those that do. LangChain tools do not declare this
   * themselves. Default: false.
   */
  needsApproval?: boolean | readonly string[];
}

/** Converts LangChain tools to Gerbil tools. They keep their validation and abort signal. */
export function fromLangChainTools(
  tools: readonly Pick<StructuredToolInterface, "name" | "invoke">[],
  options: FromLangChainOptions = {},
): AgentTool[] {
  refuseMisspeltGuards("The options object", options, { needsApproval: toolGuards.needsApproval });
  const { needsApproval = false } = options;
  if (!Array.isArray(tools) || tools.some((tool) => typeof tool?.invoke !== "function"))
    throw new GerbilError(
      "invalid_tool",
      "fromLangChainTools takes a list of tools, as `tool()` makes them.",
    );
  const names = tools.map(({ name }) => name);
  const guarded = typeof needsApproval === "boolean" ? (needsApproval ? names : []) : [needsApproval].flat();
  const unknown = guarded.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new GerbilError(
      "invalid_option",
      `needsApproval names "${unknown}", but the tools are: ${names.join(", ")}.`,
    );

  return tools.map((tool) => ({
    ...describeTool(tool),
    needsApproval: guarded.includes(tool.name),
    async execute(args, ctx) {
      const call = { type: "tool_call", id: ctx?.callId ?? newId("call"), name: tool.name, args };
      const result: unknown = await tool.invoke(call, { signal: ctx?.signal });
      if (!ToolMessage.isInstance(result)) return result;
      if (result.status === "error") throw new Error(resultOf(result).replace(/^Error: /, ""));
      return resultOf(result);
    },
  }));
}
