import type { DecoderTurn } from "../decoder/decoder.ts";
import type { Prompt } from "../decoder/prompt-encoder.ts";
import type { GrammarBuilder, GrammarNode } from "../grammar/grammar.ts";
import type { ModelRequest, ToolChoice, ToolSpec } from "../model/model.ts";
import type { CallSyntax } from "../parsing/call-syntax.ts";
import type { ChatTemplate } from "./chat-template.ts";

/** The formats that Gerbil speaks. */
export type FormatName = "hermes" | "qwen-xml" | "json";

/** One model family's way to show tools and write calls. */
export interface Format {
  readonly name: FormatName;
  readonly syntax: CallSyntax;
  /** Whether a model with this template was trained on the format. */
  suits(template: ChatTemplate): boolean;
  render(request: ModelRequest, template: ChatTemplate): Prompt;
  /** All that may follow the regular opener: the rest of a call to one of `first`, then any calls to `later`. */
  grammar(first: readonly ToolSpec[], later: readonly ToolSpec[], builder: GrammarBuilder): GrammarNode;
  /** Narrows the request's choice, for a model that does not make it well unaided. */
  guide?(request: ModelRequest, turn: DecoderTurn): Promise<ToolChoice>;
}
