export type { AgentAction, AgentStep, AgentTool, Question } from "@gerbil/core";
export type { UseAgentOptions } from "./options.ts";
export { type UseAgentChatResult, type UseAgentResult, useAgent, useAgentChat } from "./use-agent.ts";
