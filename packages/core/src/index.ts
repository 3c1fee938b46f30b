export type { CallFailure, StackEntry } from "./agent/entries.ts";
export type { AgentEvent } from "./agent/events.ts";
export type { LoopOptions } from "./agent/loop.ts";
export type { Question } from "./agent/questions.ts";
export type { AgentStep } from "./agent/steps.ts";
export { agentTools, registerAgentTools } from "./agent-tools/agent-tools.ts";
export type { DelegationLimits } from "./agent-tools/delegate.ts";
export type { FetchOptions, Progress } from "./catalogue/progress.ts";
export type { Chat, ChatOptions } from "./chat/chat.ts";
export type { ChatReply } from "./chat/reply.ts";
export { createEngine, Engine, type GenerateOptions, type GenerateResult } from "./engine/engine.ts";
export type { LocalEngineOptions } from "./engine/engine-options.ts";
export type { GenerationOptions } from "./engine/options.ts";
export type { Prompt } from "./engine/prompt.ts";
export type { FinishReason, RunOptions, RunResult, RunSettings } from "./engine/runner.ts";
export { type ErrorCode, GerbilError } from "./errors.ts";
export { renderConversation } from "./formats/conversation.ts";
export type { Format, FormatName } from "./formats/format.ts";
export { grammar } from "./formats/grammar-parts.ts";
export { ToolCallError } from "./gate/outcome.ts";
export { Agent, type AgentContext, type AgentOptions } from "./kernel/agent.ts";
export type { AgentRun, RunStatus } from "./kernel/agent-run.ts";
export { Kernel, type KernelOptions, type KernelRunOptions, type ResumeOptions } from "./kernel/kernel.ts";
export type { CallOptions, CallResult } from "./kernel/outside-call.ts";
export type { ToolListing } from "./kernel/registry.ts";
export type { Message, ToolCall } from "./model/message.ts";
export type {
  Model,
  ModelEvent,
  ModelInfo,
  ModelRequest,
  PromptEvent,
  ToolChoice,
  Usage,
} from "./model/model.ts";
export { readLiteral } from "./parsing/literal.ts";
export { type ParsedOutput, parseToolCalls } from "./parsing/parse-tool-calls.ts";
export type { JsonSchema } from "./schema/json-schema.ts";
export { MemoryStore } from "./store/memory-store.ts";
export type { RunSummary } from "./store/run-summary.ts";
export type { SharedState } from "./store/shared-state.ts";
export type { Artifact, Store } from "./store/store.ts";
export { type AgentTool, defineTool, type ToolContext, type ToolInput } from "./tools/tool.ts";
export { toolFromFunction } from "./tools/tool-from-function.ts";
