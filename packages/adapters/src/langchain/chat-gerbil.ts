import type { Engine, GenerateOptions } from "@gerbil/core";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import {
  BaseChatModel,
  type BaseChatModelParams,
  type BindToolsInput,
} from "@langchain/core/language_models/chat_models";
import type { ModelProfile } from "@langchain/core/language_models/profile";
import type { AIMessageChunk, BaseMessage } from "@langchain/core/messages";
import type { ChatGenerationChunk, ChatResult } from "@langchain/core/outputs";
import type { Runnable } from "@langchain/core/runnables";
import { checkEngine, generateTurn, type ModelSettings, streamTurn } from "../framework/turn.ts";
import { toMessages } from "./messages.ts";
import { type ChatGerbilCallOptions, describeTool, settingsIn, toOptions } from "./request.ts";
import { toAIMessage, toChunk } from "./response.ts";
import { structuredOutput } from "./structured-output.ts";

/** Options of `new ChatGerbil`: the engine, and default settings for every call. */
export interface ChatGerbilFields extends BaseChatModelParams, ModelSettings {
  /** The engine to run on. */
  engine: Engine;
}

/**
 * A LangChain chat model that runs on a Gerbil engine. It supports `invoke`, `stream`, `bindTools` and
 * `withStructuredOutput`.
 */
export class ChatGerbil extends BaseChatModel<ChatGerbilCallOptions> {
  /** The engine that it runs on. */
  readonly engine: Engine;
  private readonly settings: ModelSettings;

  /** Creates the chat model from an engine and default settings. */
  constructor(fields: ChatGerbilFields) {
    const { engine, ...rest } = fields ?? {};
    super(rest);
    this.engine = checkEngine(engine);
    this.settings = settingsIn(rest);
  }

  static override lc_name(): string {
    return "ChatGerbil";
  }

  _llmType(): string {
    return "gerbil";
  }

  override get profile(): ModelProfile {
    const maxInputTokens = this.engine.info.contextSize;
    return {
      maxInputTokens,
      toolCalling: true,
      toolChoice: true,
      structuredOutput: true,
      imageInputs: false,
    };
  }

  /** Keeps the entries of different models apart in LangChain's response cache. */
  override _identifyingParams(): Record<string, unknown> {
    return { model: this.engine.info.model, ...this.settings };
  }

  override invocationParams(call: ChatGerbilCallOptions = {}): Record<string, unknown> {
    const { signal: _signal, ...options } = this.optionsFor(call);
    return { model: this.engine.info.model, ...options };
  }

  override bindTools(
    tools: BindToolsInput[],
    options?: Partial<ChatGerbilCallOptions>,
  ): Runnable<BaseLanguageModelInput, AIMessageChunk, ChatGerbilCallOptions> {
    const definitions = tools.map((tool) => ({ type: "function", function: describeTool(tool) }));
    return this.withConfig({ tools: definitions, ...options });
  }

  /**
   * Returns a runnable that generates a value for a schema. A grammar constrains the output, which is then
   * validated.
   */
  override withStructuredOutput: BaseChatModel["withStructuredOutput"] = (schema: object, config?: object) =>
    structuredOutput(this, schema as Record<string, unknown>, config);

  async _generate(messages: BaseMessage[], call: this["ParsedCallOptions"]): Promise<ChatResult> {
    const turn = await generateTurn(this.engine, toMessages(messages), this.optionsFor(call));
    const { inputTokens: promptTokens, outputTokens: completionTokens } = turn.usage;
    return {
      generations: [{ text: turn.text, message: toAIMessage(turn, this.engine.info.model) }],
      llmOutput: {
        tokenUsage: { promptTokens, completionTokens, totalTokens: promptTokens + completionTokens },
      },
    };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    call: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    // A reader, because not every browser can iterate over a stream.
    const reader = streamTurn(this.engine, toMessages(messages), this.optionsFor(call)).getReader();
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        if (next.value.type === "error") throw next.value.error;
        const chunk = toChunk(next.value, this.engine.info.model);
        yield chunk;
        await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, {
          chunk,
        });
      }
    } finally {
      await reader.cancel();
    }
  }

  private optionsFor(call: ChatGerbilCallOptions): GenerateOptions {
    return { ...this.settings, ...toOptions(call) };
  }
}
