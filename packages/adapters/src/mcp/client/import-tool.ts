import { type AgentTool, GerbilError } from "@gerbil/core";
import { normaliseTool } from "@gerbil/core/internal";
import type { Tool } from "@modelcontextprotocol/client";
import { longestTimerMs, type McpOptions } from "./options.ts";
import { valueIn } from "./read-result.ts";
import { withoutSecrets } from "./secrets.ts";
import type { Session } from "./session.ts";

/** Throws if Gerbil cannot use the tool. */
export function importTool(session: Session, listed: Tool, options: McpOptions): AgentTool {
  const { prefix = "", needsApproval = true, timeoutMs = 60_000 } = options;
  const { name, inputSchema } = listed;
  if (typeof name !== "string") throw new GerbilError("invalid_tool", "A tool has no name.");
  const tool: AgentTool = {
    name: prefix + name,
    description: listed.description ?? listed.title ?? "",
    parameters: inputSchema ?? { type: "object" },
    // A server's annotations are its own claims, so they earn a call no concurrency and no second run.
    sideEffects: "write",
    timeoutMs,
    needsApproval:
      typeof needsApproval === "function"
        ? (args) => needsApproval({ tool: name, args })
        : typeof needsApproval === "boolean"
          ? needsApproval
          : needsApproval.includes(name),
    async execute(args, ctx) {
      const result = await session
        .request(
          (client) =>
            client.callTool(
              { name, arguments: args },
              {
                signal: ctx?.signal,
                // With a context, the Gate keeps the time.
                timeout: (!ctx && timeoutMs) || longestTimerMs,
                toolDefinition: { name, inputSchema },
              },
            ),
          ctx?.signal,
        )
        .catch((cause: unknown) => {
          ctx?.signal.throwIfAborted();
          throw session.link.failure(`gave no result for ${name}`, cause);
        });
      return valueIn(result, (text) => withoutSecrets(text, options));
    },
  };
  normaliseTool(tool, { runnable: true });
  return tool;
}
