export {
  type AnthropicTool,
  type AnthropicToolResult,
  type AnthropicToolUse,
  runAnthropicToolCall,
  toAnthropicTools,
} from "./tools/anthropic.ts";
export type { ExportOptions, ToolSource } from "./tools/exported-tools.ts";
export {
  type OpenAITool,
  type OpenAIToolCall,
  type OpenAIToolMessage,
  runOpenAIToolCall,
  toOpenAITools,
} from "./tools/openai.ts";
