export { agentTools, registerAgentTools } from "./agent-tools/agent-tools.ts";
export type { DelegationLimits } from "./agent-tools/delegate.ts";
export type { FetchOptions, Progress } from "./catalogue/progress.ts";
export { Agent, type AgentContext, type AgentOptions } from "./engine/agent.ts";
export type { Chat, ChatOptions } from "./engine/chat/chat.ts";
export type { ChatReply } from "./engine/chat/reply.ts";
export type { DecisionOptions } from "./engine/deciding/decision-options.ts";
export { createEngine, Engine, type GenerateOptions, type GenerateResult } from "./engine/engine.ts";
export type { LocalEngineOptions } from "./engine/engine-options.ts";
export type { GenerationOptions } from "./engine/options.ts";
export { type ParsedOutput, parseToolCalls } from "./engine/parse-tool-calls.ts";
export type { Prompt } from "./engine/prompt.ts";
export type { ToolListing } from "./engine/registry.ts";
export type { FinishReason, RunResult } from "./engine/run.ts";
export type { RunOptions, RunSettings } from "./engine/run-options.ts";
export { type AgentTool, defineTool, type ToolContext, type ToolInput } from "./engine/tool.ts";
export { toolFromFunction } from "./engine/tool-from-function.ts";
export type { CallFailure } from "./errors.ts";
export { type ErrorCode, GerbilError } from "./errors.ts";
export { renderConversation } from "./formats/conversation.ts";
export type { Format, FormatName } from "./formats/format.ts";
export { grammar } from "./formats/grammar-parts.ts";
export { ToolCallError } from "./gate/outcome.ts";
export type { Replies } from "./guard/replies.ts";
export type { AgentRun, RunStatus } from "./kernel/agent-run.ts";
export type { CallOptions, CallResult } from "./kernel/direct-call.ts";
export { Kernel, type KernelOptions, type KernelRunOptions, type ResumeOptions } from "./kernel/kernel.ts";
export type { LoopOptions } from "./loop/loop.ts";
export type { CheckVerdict, DecidedCall, DecisionEvent, WeighedTool } from "./model/decision.ts";
export type { Example, ToolExample } from "./model/example.ts";
export type { Message, Source, ToolCall, WithheldCall } from "./model/message.ts";
export type {
  Model,
  ModelEvent,
  ModelInfo,
  ModelRequest,
  PromptEvent,
  SpeedEvent,
  ToolChoice,
  Usage,
} from "./model/model.ts";
export type { AgentAction } from "./run-log/actions.ts";
export type { StackEntry } from "./run-log/entries.ts";
export type { AgentEvent } from "./run-log/events.ts";
export type { Question } from "./run-log/questions.ts";
export type { AgentStep } from "./run-log/steps.ts";
export type { JsonSchema } from "./schema/json-schema.ts";
export { readLiteral } from "./schema/literal.ts";
export { MemoryStore } from "./store/memory-store.ts";
export type { RunSummary } from "./store/run-summary.ts";
export type { SharedState } from "./store/shared-state.ts";
export type { Artifact, Store } from "./store/store.ts";
