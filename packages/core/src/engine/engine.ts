import type { StandardSchemaV1 } from "@standard-schema/spec";
import { anySignal } from "../abort.ts";
import { fitResults, withLimits } from "../agent/fit.ts";
import { Gate, permitted } from "../agent/gate.ts";
import { type LoopOptions, type Run, runLoop } from "../agent/loop.ts";
import { Stack } from "../agent/stack.ts";
import { MemoryStore } from "../agent/store.ts";
import { type AgentStep, messagesOf, stepsOf, usageOf } from "../agent/views.ts";
import { GerbilError } from "../errors.ts";
import { spacedJson } from "../grammar/json-grammar.ts";
import type { Message, ToolCall } from "../model/message.ts";
import type { Model, ModelInfo, ModelRequest, Usage } from "../model/model.ts";
import { newId, takeTurn } from "../model/take-turn.ts";
import { readFencedJson } from "../parsing/json-calls.ts";
import { toSchema } from "../schema/schema.ts";
import { sortCalls } from "../tools/check-call.ts";
import { normaliseTools, type Tool } from "../tools/normalise.ts";
import type { ToolInput, ToolSettings } from "../tools/tool.ts";
import { modelForTool } from "./model-for-tool.ts";
import { checkNumber, type GenerationOptions, requestSettings } from "./options.ts";
import { type Prompt, toMessages } from "./prompt.ts";

/** Why a turn or a run ended. */
export type FinishReason = "stop" | "length" | "tool_calls" | "max_steps";

/** Options of `generate`. Its tools need no function, since it runs none. */
export interface GenerateOptions extends GenerationOptions {
  tools?: readonly (ToolInput | ToolSettings)[];
}

/** One turn of the model. */
export interface GenerateResult {
  text: string;
  reasoning: string;
  /** The calls that fit their tool's schema. */
  toolCalls: ToolCall[];
  /** One for each call that does not. */
  errors: { message: string }[];
  finishReason: FinishReason;
  usage: Usage;
}

/** Options of `generateWithTools`. */
export interface RunOptions extends GenerationOptions, LoopOptions {
  tools: readonly ToolInput[];
  /** Offers tools whose permission is `admin` too. */
  admin?: boolean;
}

/** A finished run. */
export interface RunResult {
  text: string;
  steps: AgentStep[];
  /** The whole conversation, ready to be sent back with a further message. */
  messages: Message[];
  finishReason: FinishReason;
  /** Summed over the turns. */
  usage: Usage;
}

/** A model with everything that users do with one. */
export class Engine<Info extends ModelInfo = ModelInfo> {
  readonly #model: Model<Info>;
  readonly #disposal = new AbortController();
  readonly #warned = new Set<string>();
  #gate = new Gate();

  constructor(model: Model<Info>) {
    this.#model = model;
  }

  /** What was loaded, and on which device. */
  get info(): Info {
    return this.#model.info;
  }

  /** One turn. It runs no tool. */
  async generate(prompt: Prompt, options: GenerateOptions = {}): Promise<GenerateResult> {
    const tools = this.#normalise(options.tools ?? [], false);
    const request = await this.#request(prompt, options, tools);
    const {
      text,
      reasoning,
      calls: written,
      reason,
      usage,
    } = await takeTurn(this.#model, request, this.#signal(options));
    const { calls, errors } = sortCalls(request.toolChoice === "none" ? [] : written, tools);
    const finishReason = reason === "stop" && calls.length > 0 ? "tool_calls" : reason;
    return { text, reasoning, toolCalls: calls, errors, finishReason, usage };
  }

  /** The answer's text as it is written. Leaving the loop early stops the model. */
  async *stream(prompt: Prompt, options: GenerationOptions = {}): AsyncGenerator<string> {
    const signal = this.#signal(options);
    for await (const event of this.#model.turn(await this.#request(prompt, options, []), signal)) {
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
    const system = [options.system, `Reply with JSON that fits this schema: ${spacedJson(schema.json)}`];
    const request = await this.#request(
      prompt,
      { ...options, system: system.filter(Boolean).join("\n\n") },
      [],
    );
    const { text, reason } = await takeTurn(
      this.#model,
      { ...request, schema: schema.json },
      this.#signal(options),
    );
    if (reason === "length") {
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
    const signal = this.#signal(options);
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string"))
      throw new GerbilError("invalid_prompt", "embed takes a list of strings.");
    if (!this.#model.embed)
      throw new GerbilError("model_unsupported", `${this.info.model} has no embedding model.`);
    return texts.length > 0 ? this.#model.embed(texts, signal) : [];
  }

  /** Lets the model call tools until it answers. */
  async generateWithTools(prompt: Prompt, options: RunOptions): Promise<RunResult> {
    const tools = permitted(this.#normalise(options?.tools, true), options.admin === true);
    checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
    const stack = new Stack(new MemoryStore(), newId("run"));
    await stack.append({ kind: "input", messages: toMessages(prompt, options.system) });
    const outcome = await runLoop({
      ...options,
      model: this.#model,
      gate: this.#gate,
      stack,
      tools,
      request: requestSettings(
        options,
        tools.map(({ spec }) => spec),
      ),
      signal: this.#signal(options),
      approve: options.approve ?? (() => false),
      context: this.#toolContext(stack),
    });
    if (outcome.kind !== "done")
      throw new GerbilError("runtime_failed", "A run with an approver cannot be left waiting.");
    const { text, reason, last } = outcome.turn;
    const { entries } = stack;
    const finishReason = last && tools.length > 0 ? "max_steps" : reason;
    return {
      text,
      steps: stepsOf(entries),
      messages: messagesOf(entries),
      finishReason,
      usage: usageOf(entries),
    };
  }

  /** Frees the model. Calls under way and later ones reject. */
  async dispose(): Promise<void> {
    this.#disposal.abort(new GerbilError("engine_disposed", "The engine was disposed. Create another."));
    await this.#model.dispose();
  }

  #signal({ signal }: GenerationOptions): AbortSignal {
    const combined = anySignal(this.#disposal.signal, signal);
    combined.throwIfAborted();
    return combined;
  }

  #normalise(inputs: unknown, runnable: boolean): Tool[] {
    const tools = normaliseTools(inputs, { runnable });
    for (const { warning } of tools) {
      if (!warning || this.#warned.has(warning)) continue;
      this.#warned.add(warning);
      console.warn(`gerbil: ${warning}`);
    }
    return tools;
  }

  async #request(prompt: Prompt, options: GenerationOptions, tools: readonly Tool[]): Promise<ModelRequest> {
    const specs = tools.map(({ spec }) => spec);
    const request = { ...requestSettings(options, specs), messages: toMessages(prompt, options.system) };
    return withLimits(request, await fitResults(this.#model, request));
  }

  #toolContext(stack: Stack): Run["context"] {
    return (callId, signal, deadline) => {
      const engine = new Engine(modelForTool(this.#model, signal, deadline));
      engine.#gate = this.#gate;
      return {
        engine,
        signal,
        callId,
        generate: async (prompt, options) => (await engine.generate(prompt, options)).text,
        get stack() {
          return structuredClone(stack.entries);
        },
      };
    };
  }
}

/** An engine on any Model, such as a scripted one. */
export function createEngine<Info extends ModelInfo>(model: Model<Info>): Engine<Info> {
  return new Engine(model);
}
