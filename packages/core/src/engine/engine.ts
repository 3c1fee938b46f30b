import type { StandardSchemaV1 } from "@standard-schema/spec";
import { GerbilError } from "../errors.ts";
import { takeTurn } from "../loop/take-turn.ts";
import { truncateResults, withTruncation } from "../loop/truncate-results.ts";
import type { Handover } from "../model/decision.ts";
import type { Message, ToolCall, WithheldCall } from "../model/message.ts";
import type { Model, ModelInfo, ModelRequest, Usage } from "../model/model.ts";
import { oneSystemModel } from "../model/system-messages.ts";
import { handoverIn, type LiveEvent } from "../model/turn.ts";
import { newId } from "../new-id.ts";
import { readFencedJson } from "../parsing/json-calls.ts";
import { Stack } from "../run-log/stack.ts";
import { toSchema } from "../schema/schema.ts";
import { Embedder } from "../search/embedder.ts";
import { ToolFinder, withTools } from "../search/tool-finder.ts";
import { sortCalls } from "../tools/check-call.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ToolSettings } from "../tools/settings.ts";
import { Chat, type ChatOptions } from "./chat/chat.ts";
import { chooseTools } from "./choose-tools.ts";
import { type DecisionOptions, decisionSettings, examplesIn } from "./deciding/decision-options.ts";
import { guardedModel } from "./deciding/guarded-model.ts";
import { exampleMatching } from "./deciding/match-examples.ts";
import { type EngineState, resolveTools, setState, signalFor, stateKey, stateOf } from "./engine-state.ts";
import { type GenerationOptions, requestSettings } from "./options.ts";
import { type Prompt, toMessages, withSchema } from "./prompt.ts";
import { RawTurns } from "./raw-turns.ts";
import { Registry } from "./registry.ts";
import { type FinishReason, type RunResult, runWithTools } from "./run.ts";
import type { RunOptions } from "./run-options.ts";
import type { ToolInput } from "./tool.ts";

/** Options of `engine.generate`. */
export interface GenerateOptions extends GenerationOptions {
  /**
   * The tools that the model may call, or their registered names. They need no `execute`, since `generate`
   * does not run them. Default: none.
   */
  tools?: readonly (ToolInput | ToolSettings | string)[];
  /**
   * Receives the text and the reasoning as they are generated, and the decision. Tool calls arrive only in
   * the result, after they are checked.
   */
  onEvent?(event: LiveEvent): void;
  /**
   * Constrains the text to JSON that matches this schema, in place of any tool call. Unlike `engine.json`, it
   * does not parse or validate the text.
   */
  schema?: object | string;
  /** Set this to false to keep only the first call of a turn. Default: true. */
  parallelToolCalls?: boolean;
}

/** The result of `engine.generate`: one turn of the model. */
export interface GenerateResult extends Handover {
  /** The answer, without reasoning or call syntax. */
  text: string;
  /** What the model wrote while thinking. It is empty if the model did not think. */
  reasoning: string;
  /** The calls that are valid for their tool's schema. */
  toolCalls: ToolCall[];
  /** The invalid calls, which must not be run. Each has the call as far as it could be parsed. */
  errors: { message: string; call: ToolCall }[];
  /** The calls that were withheld by the checks or for low confidence. */
  withheld: WithheldCall[];
  /** Why the turn ended. */
  finishReason: FinishReason;
  /** The `stop` string that ended the text, if any. Only local models report it. */
  stopSequence?: string;
  /** The token counts of the turn. */
  usage: Usage;
}

/**
 * A loaded model, with methods to generate text, call tools and hold conversations. Get one from
 * `LlamaEngine.create`, `WebGPUEngine.create`, `RemoteEngine.create` or `createEngine`. Calls may overlap.
 */
export class Engine<Info extends ModelInfo = ModelInfo> {
  /** Wraps a Model, as `createEngine` does. `defaults` apply to every request that does not override them. */
  constructor(given: Model<Info>, defaults: DecisionOptions = {}) {
    const embedder = new Embedder(given.local === true);
    const matchExamples = exampleMatching(embedder);
    const guarded = guardedModel(given, decisionSettings(defaults), matchExamples);
    const state: EngineState = {
      model: given.handlesLaterSystem ? guarded : oneSystemModel(guarded),
      bareModel: given,
      examples: examplesIn(defaults),
      matchExamples,
      registry: new Registry(),
      finder: new ToolFinder(embedder),
      rawTurns: new RawTurns(),
      disposal: new AbortController(),
      toEngine(derived) {
        const engine = new Engine(derived.model);
        setState(engine, derived);
        return engine;
      },
    };
    Object.defineProperty(this, stateKey, { value: state, writable: true });
  }

  get #model(): Model<Info> {
    return stateOf(this).model as Model<Info>;
  }

  /** Which model is loaded, and on which device. */
  get info(): Info {
    return this.#model.info;
  }

  /** Generates one turn and returns its text and tool calls. It does not run the tools. */
  async generate(prompt: Prompt, options: GenerateOptions = {}): Promise<GenerateResult> {
    const tools = resolveTools(stateOf(this), (options.schema === undefined && options.tools) || [], false);
    const schema = options.schema === undefined ? undefined : toSchema(options.schema).json;
    const messages = toMessages(prompt, withSchema(options.system, schema));
    const request = { ...(await this.#request(messages, options, tools)), ...(schema && { schema }) };
    const turn = await takeTurn(this.#model, request, signalFor(stateOf(this), options), options.onEvent);
    const { text, reasoning, reason, usage, providerData, stopSequence, withheld = [] } = turn;
    const mostCalls = request.toolChoice === "none" ? 0 : options.parallelToolCalls === false ? 1 : undefined;
    const { calls, errors } = sortCalls(turn.calls.slice(0, mostCalls), tools);
    const raw = calls.length === turn.calls.length ? turn.raw : undefined;
    stateOf(this).rawTurns.remember(
      messages,
      { role: "assistant", content: text, toolCalls: calls, raw, providerData },
      turn.calls.map(({ id }) => id),
    );
    const finishReason = reason === "stop" && calls.length > 0 ? "tool_calls" : reason;
    return {
      text,
      reasoning,
      toolCalls: calls,
      errors,
      withheld,
      finishReason,
      ...(stopSequence && { stopSequence }),
      usage,
      ...handoverIn(turn),
    };
  }

  /** Yields the text of the answer as it is generated. Breaking out of the loop stops the model. */
  async *stream(prompt: Prompt, options: GenerationOptions = {}): AsyncGenerator<string> {
    const signal = signalFor(stateOf(this), options);
    for await (const event of this.#model.turn(
      await this.#request(toMessages(prompt, options.system), options, []),
      signal,
    )) {
      signal.throwIfAborted();
      if (event.type === "text") yield event.text;
    }
  }

  /**
   * Generates a value that matches a Zod schema or another Standard Schema, and infers its type. A grammar
   * constrains the output, which is then validated. A value that is cut off or invalid throws
   * `invalid_output`.
   */
  json<S extends StandardSchemaV1>(
    prompt: Prompt,
    options: GenerationOptions & { schema: S },
  ): Promise<StandardSchemaV1.InferOutput<S>>;
  /** Does the same for a JSON Schema, given as an object or as text. */
  json<Value = unknown>(
    prompt: Prompt,
    options: GenerationOptions & { schema: object | string },
  ): Promise<Value>;
  async json(prompt: Prompt, options: GenerationOptions & { schema: unknown }): Promise<unknown> {
    const schema = toSchema(options?.schema);
    const { text, finishReason } = await this.generate(prompt, {
      ...options,
      tools: [],
      schema: schema.json,
    });
    if (finishReason === "length") {
      throw new GerbilError(
        "invalid_output",
        "The JSON was cut off. Raise maxTokens, or bound the schema's strings and lists.",
      );
    }
    const literal = readFencedJson(text, 0);
    const checked = "value" in literal ? await schema.parse(literal.value) : literal;
    if ("value" in checked) return checked.value;
    throw new GerbilError(
      "invalid_output",
      `The model's JSON is invalid: ${checked.problem}. It wrote: ${text.slice(0, 200)}`,
    );
  }

  /**
   * Returns a unit vector for each text. The vectors come from a separate embedding model, which is loaded on
   * first use.
   */
  async embed(
    texts: readonly string[],
    options: Pick<GenerationOptions, "signal"> = {},
  ): Promise<number[][]> {
    const signal = signalFor(stateOf(this), options);
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string"))
      throw new GerbilError("invalid_prompt", "embed takes a list of strings.");
    if (!this.#model.embed)
      throw new GerbilError("model_unsupported", `${this.info.model} has no embedding model.`);
    return texts.length > 0 ? this.#model.embed(texts, signal) : [];
  }

  /** Runs the agent loop: the model calls tools and reads their results until it answers. */
  async generateWithTools(prompt: Prompt, options: RunOptions): Promise<RunResult> {
    const stack = new Stack(newId("run"), [{ kind: "input", messages: toMessages(prompt, options?.system) }]);
    return runWithTools(stateOf(this), stack, options ?? {});
  }

  /**
   * Starts a conversation. When it outgrows the context, old tool results are truncated and then the oldest
   * exchanges are hidden from the model.
   */
  chat(options: ChatOptions = {}): Chat {
    return new Chat(this, options);
  }

  /** Unloads the model. Pending and later calls reject. */
  async dispose(): Promise<void> {
    stateOf(this).disposal.abort(
      new GerbilError("engine_disposed", "The engine was disposed. Create another."),
    );
    await this.#model.dispose();
  }

  async #request(
    messages: Message[],
    options: GenerationOptions,
    tools: readonly Tool[],
  ): Promise<ModelRequest> {
    const whole = {
      ...requestSettings(options, tools, stateOf(this).examples),
      messages: stateOf(this).rawTurns.restore(messages),
    };
    const shown = await chooseTools(stateOf(this), whole, {
      ...options,
      signal: signalFor(stateOf(this), options),
    });
    const request = withTools(whole, shown);
    return withTruncation(request, { limits: await truncateResults(this.#model, request), hidden: 0 });
  }
}

/**
 * Creates an Engine from any Model, such as a scripted model or your own backend. `defaults` apply to every
 * request that does not override them.
 */
export function createEngine<Info extends ModelInfo>(
  model: Model<Info>,
  defaults?: DecisionOptions,
): Engine<Info> {
  return new Engine(model, defaults);
}
