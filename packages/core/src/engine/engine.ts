import type { StandardSchemaV1 } from "@standard-schema/spec";
import { fitResults, withFit } from "../agent/fit.ts";
import { Stack } from "../agent/stack.ts";
import { Chat, type ChatOptions } from "../chat/chat.ts";
import { GerbilError } from "../errors.ts";
import type { Message, ToolCall } from "../model/message.ts";
import type { Model, ModelInfo, ModelRequest, Usage } from "../model/model.ts";
import { type LiveEvent, newId, takeTurn } from "../model/take-turn.ts";
import { readFencedJson } from "../parsing/json-calls.ts";
import { toSchema } from "../schema/schema.ts";
import { withTools } from "../search/tool-finder.ts";
import { sortCalls } from "../tools/check-call.ts";
import type { Tool } from "../tools/normalise.ts";
import type { ToolInput, ToolSettings } from "../tools/tool.ts";
import { type GenerationOptions, requestSettings } from "./options.ts";
import { type Prompt, toMessages, withSchema } from "./prompt.ts";
import { type FinishReason, Runner, type RunOptions, type RunResult } from "./runner.ts";

/** Options of `generate`. Its tools need no function, since it runs none. */
export interface GenerateOptions extends GenerationOptions {
  tools?: readonly (ToolInput | ToolSettings | string)[];
  /** Hears text and reasoning as they are written. Calls come with the result, once they are checked. */
  onEvent?(event: LiveEvent): void;
  /** Holds the text to JSON of this schema, in place of any call. Unlike `json`, it does not validate the text. */
  schema?: object | string;
}

/** One turn of the model. */
export interface GenerateResult {
  text: string;
  reasoning: string;
  /** The calls that fit their tool's schema. */
  toolCalls: ToolCall[];
  /** One for each call that does not, with the call as far as it could be read. */
  errors: { message: string; call: ToolCall }[];
  finishReason: FinishReason;
  usage: Usage;
}

/** By this a Kernel finds an engine's Runner, even if another installed copy of Gerbil made the engine. */
const runnerKey = Symbol.for("gerbil.runner");

export function runnerOf(engine: Engine): Runner {
  const runner = (engine as { [runnerKey]?: Runner } | null)?.[runnerKey];
  if (runner) return runner;
  throw new GerbilError(
    "invalid_option",
    "That is no engine. Pass what `await LlamaEngine.create()` or its like gives.",
  );
}

/** A model with everything that users do with one. */
export class Engine<Info extends ModelInfo = ModelInfo> {
  readonly #model: Model<Info>;
  #runner: Runner;

  constructor(model: Model<Info>) {
    this.#model = model;
    this.#runner = new Runner(model, (runner) => {
      const engine = new Engine(runner.model);
      engine.#runner = runner;
      return engine;
    });
    Object.defineProperty(this, runnerKey, { get: () => this.#runner });
  }

  /** What was loaded, and on which device. */
  get info(): Info {
    return this.#model.info;
  }

  /** One turn. It runs no tool. */
  async generate(prompt: Prompt, options: GenerateOptions = {}): Promise<GenerateResult> {
    const tools = this.#runner.normalise((options.schema === undefined && options.tools) || [], false);
    const schema = options.schema === undefined ? undefined : toSchema(options.schema).json;
    const messages = toMessages(prompt, withSchema(options.system, schema));
    const request = { ...(await this.#request(messages, options, tools)), ...(schema && { schema }) };
    const turn = await takeTurn(this.#model, request, this.#runner.signal(options), options.onEvent);
    const { text, reasoning, reason, usage, raw } = turn;
    const { calls, errors } = sortCalls(request.toolChoice === "none" ? [] : turn.calls, tools);
    if (calls.length === turn.calls.length)
      this.#runner.shared.rawTurns.remember(messages, {
        role: "assistant",
        content: text,
        toolCalls: calls,
        raw,
      });
    const finishReason = reason === "stop" && calls.length > 0 ? "tool_calls" : reason;
    return { text, reasoning, toolCalls: calls, errors, finishReason, usage };
  }

  /** The answer's text as it is written. Leaving the loop early stops the model. */
  async *stream(prompt: Prompt, options: GenerationOptions = {}): AsyncGenerator<string> {
    const signal = this.#runner.signal(options);
    for await (const event of this.#model.turn(
      await this.#request(toMessages(prompt, options.system), options, []),
      signal,
    )) {
      signal.throwIfAborted();
      if (event.type === "text") yield event.text;
    }
  }

  /** A value of the schema, written under its grammar and then validated. */
  json<S extends StandardSchemaV1>(
    prompt: Prompt,
    options: GenerationOptions & { schema: S },
  ): Promise<StandardSchemaV1.InferOutput<S>>;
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

  /** A unit vector for each text, from a separate embedding model that is loaded on first use. */
  async embed(
    texts: readonly string[],
    options: Pick<GenerationOptions, "signal"> = {},
  ): Promise<number[][]> {
    const signal = this.#runner.signal(options);
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string"))
      throw new GerbilError("invalid_prompt", "embed takes a list of strings.");
    if (!this.#model.embed)
      throw new GerbilError("model_unsupported", `${this.info.model} has no embedding model.`);
    return texts.length > 0 ? this.#model.embed(texts, signal) : [];
  }

  /** Lets the model call tools until it answers. */
  async generateWithTools(prompt: Prompt, options: RunOptions): Promise<RunResult> {
    const stack = new Stack(newId("run"), [{ kind: "input", messages: toMessages(prompt, options?.system) }]);
    return this.#runner.run(stack, options ?? {});
  }

  /** A conversation. When it outgrows the context, the model sees less of it. */
  chat(options: ChatOptions = {}): Chat {
    return new Chat(this.#runner, options);
  }

  /** Frees the model. Calls under way and later ones reject. */
  async dispose(): Promise<void> {
    this.#runner.shared.disposal.abort(
      new GerbilError("engine_disposed", "The engine was disposed. Create another."),
    );
    await this.#model.dispose();
  }

  async #request(
    messages: Message[],
    options: GenerationOptions,
    tools: readonly Tool[],
  ): Promise<ModelRequest> {
    const specs = tools.map(({ spec }) => spec);
    const whole = {
      ...requestSettings(options, specs),
      messages: this.#runner.shared.rawTurns.restore(messages),
    };
    const shown = await this.#runner.shared.finder.choose(this.#model, whole, {
      ...options,
      signal: this.#runner.signal(options),
    });
    const request = withTools(whole, shown);
    return withFit(request, { limits: await fitResults(this.#model, request), hidden: 0 });
  }
}

/** An engine on any Model, such as a scripted one. */
export function createEngine<Info extends ModelInfo>(model: Model<Info>): Engine<Info> {
  return new Engine(model);
}
