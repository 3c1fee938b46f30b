import type { Prompt } from "../decoder/prompt-encoder.ts";
import type { GrammarBuilder, GrammarNode } from "../grammar/grammar.ts";
import type { ModelRequest, ToolSpec } from "../model/model.ts";
import type { CallSyntax } from "../parsing/call-syntax.ts";
import type { ChatTemplate } from "./chat-template.ts";

/** The names of the built-in formats. */
export type FormatName =
  "hermes" | "qwen-xml" | "pythonic" | "llama3" | "gemma" | "mistral" | "smollm2" | "json";

/** The way in which one model family is shown tools and writes tool calls. */
export interface Format {
  /** The format's name, which `engine.info.format` reports. */
  readonly name: string;
  /** How calls are found and parsed in the model's output. */
  readonly syntax: CallSyntax;
  /** Tells whether a model with this chat template was trained on the format. */
  suits?(template: ChatTemplate): boolean;
  /**
   * Set this if tool results appear inside the model's turn, which then continues without a new empty
   * thinking block.
   */
  readonly resumesTurn?: boolean;
  /**
   * The text that the model writes for "no call", if it never answers in words under this format's prompt.
   * The answer is then generated from a prompt without tools.
   */
  readonly noCall?: string;
  /**
   * Renders the prompt up to where the model continues. The result must begin with the previous turn's prompt
   * and output, so that cached tokens are reused.
   */
  render(request: ModelRequest, template: ChatTemplate): Prompt;
  /**
   * Builds the grammar of everything after the first of `syntax.openers`: the rest of one call to these
   * tools, and any further calls.
   */
  grammar(tools: readonly ToolSpec[], builder: GrammarBuilder): GrammarNode;
}
