import { type CallResult, ToolCallError } from "@gerbil/core";
import { parseExactJson } from "@gerbil/core/internal";
import { jsonSchema, type ModelMessage, type Tool } from "ai";
import { type ExportOptions, exportTools, type ToolSource } from "../tools/exported-tools.ts";

/**
 * Converts Gerbil tools to an AI SDK tool set. Their calls pass the Gate, and a refusal is a tool error.
 * Without `approve`, a call that needs approval requests it through the SDK.
 */
export function toAISDKTools(source: ToolSource, options: ExportOptions = {}): Record<string, Tool> {
  const exported = exportTools(source, options);
  const entries = exported.tools.map(({ name, description, parameters, needsApproval }): [string, Tool] => {
    const asksSDK = needsApproval && !options.approve;
    const mustAsk = (input: unknown): Promise<boolean> => exported.needsApproval(name, input);
    return [
      name,
      {
        description,
        inputSchema: jsonSchema(parameters as object),
        ...(asksSDK && { needsApproval: mustAsk }),
        async execute(input, { toolCallId, messages, abortSignal: signal }) {
          // The person's answer covers this call, and none that the tool goes on to make.
          const answers = [asksSDK && isApproved(toolCallId, messages) && (await mustAsk(input))];
          const approve = options.approve ?? (() => answers.pop() === true);
          const result = await exported.call(name, input, { signal, approve, callId: toolCallId });
          if (result.failure) throw new ToolCallError(name, result);
          return outputOf(result);
        },
      },
    ];
  });
  return Object.fromEntries(entries);
}

/** That `execute` was called proves nothing: a call's `toolApproval` overrides a tool's `needsApproval`. */
function isApproved(toolCallId: string, messages: ModelMessage[] = []): boolean {
  const parts = messages.flatMap(({ content }) => (typeof content === "string" ? [] : [...content]));
  const requests = parts.flatMap((part) =>
    part.type === "tool-approval-request" && part.toolCallId === toolCallId ? part.approvalId : [],
  );
  return parts.some(
    (part) => part.type === "tool-approval-response" && part.approved && requests.includes(part.approvalId),
  );
}

/** The value as plain JSON, which the SDK requires; or its text, if that is all there is or the Gate cut it short. */
function outputOf({ value, content }: CallResult): unknown {
  try {
    return typeof value === "string" ? content : parseExactJson(content);
  } catch {
    return content;
  }
}
