import type { Constraint } from "../decoder/constraint.ts";
import { Decoder } from "../decoder/decoder.ts";
import type { Prompt } from "../decoder/prompt-encoder.ts";
import type { Runtime } from "../decoder/runtime.ts";
import { ChatTemplate, type TemplateSource } from "../formats/chat-template.ts";
import type { Format } from "../formats/format.ts";
import { formatFor, formatNamed } from "../formats/formats.ts";
import { json, writeJsonCalls } from "../formats/json.ts";
import { charsExcept, GrammarBuilder, optional, sequence } from "../grammar/grammar.ts";
import { JsonGrammar } from "../grammar/json-grammar.ts";
import { textWithout } from "../grammar/text-without.ts";
import { renderGuided } from "../guide/answer-prompt.ts";
import { groundedAnswer } from "../guide/grounded-answer.ts";
import { planCalls } from "../guide/plan.ts";
import { withScratchpad } from "../guide/scratchpad.ts";
import { ReplyReader } from "../parsing/reply-reader.ts";
import { thinkClose, thinkOpen } from "../parsing/thinking.ts";
import type { Model, ModelEvent, ModelInfo, ModelRequest, ToolChoice } from "./model.ts";

export interface LocalModelOptions {
  runtime: Runtime;
  template: TemplateSource;
  /** Chosen from the template if absent. */
  format?: string;
  /** Whether the guide plans the calls of the json format. Default true. */
  guided?: boolean;
  /** Whether a guided model's answer may say only what the question and short results do. Default false. */
  grounded?: boolean;
  model: string;
  device: string;
}

const defaultMaxTokens = 1024;

/** A Decoder with a Format. It runs beside the weights; disposing of the runtime is its owner's job. */
export class LocalModel implements Omit<Model, "dispose"> {
  readonly info: ModelInfo;
  readonly #template: ChatTemplate;
  readonly #format: Format;
  readonly #guided: boolean;
  readonly #grounded: boolean;
  readonly #decoder: Decoder;

  constructor({
    runtime,
    template,
    format,
    guided = true,
    grounded = false,
    model,
    device,
  }: LocalModelOptions) {
    this.#template = new ChatTemplate(template);
    this.#format = format === undefined ? formatFor(this.#template) : formatNamed(format);
    this.#guided = guided && this.#format === json;
    this.#grounded = grounded && this.#guided;
    const { openers, closers } = this.#format.syntax;
    this.#decoder = new Decoder(runtime, [...openers, ...closers, thinkOpen, thinkClose]);
    this.info = { model, format: this.#format.name, device, contextSize: runtime.contextSize };
  }

  async countTokens(request: ModelRequest): Promise<number> {
    return this.#decoder.countTokens(this.#render(request), this.#template.prefill(request.thinking));
  }

  async *turn(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    const prefill = this.#template.prefill(request.thinking);
    const offersTools = request.tools.length > 0;
    let planned: string | undefined;
    if (this.#guided && offersTools && request.toolChoice !== "none") {
      this.#decoder.checkFit(this.#render(request), prefill);
      planned = writeJsonCalls(await withScratchpad(this.#decoder, signal, (pad) => planCalls(pad, request)));
    }
    const prompt = this.#render(request, Boolean(planned));
    const turn = await this.#decoder.begin(prompt, prefill, signal);
    let called = false;
    try {
      if (planned) await turn.read();
      const { maxTokens = defaultMaxTokens * (request.thinking ? 2 : 1) } = request.sampling;
      const generation = turn.generate({
        sampling: { ...request.sampling, maxTokens },
        constraint: planned
          ? { grammar: new GrammarBuilder().build(sequence(planned)) }
          : this.#constraint(request, planned === undefined ? request.toolChoice : "none"),
      });
      const reader = new ReplyReader(offersTools ? this.#format.syntax : undefined, request);
      for await (const piece of generation) {
        yield* reader.push(piece);
        if (reader.stopped) break;
      }
      const { reason, outputTokens, text } = generation;
      const rest = reader.finish(reason === "length");
      called = rest.some((event) => !("text" in event));
      yield* rest;
      const usage = { inputTokens: turn.inputTokens, cachedTokens: turn.cachedTokens, outputTokens };
      // Shown its own runaway again, a model would only continue it.
      yield { type: "finish", reason, usage, raw: reason === "stop" && !reader.stopped ? text : undefined };
    } finally {
      turn.end(called && request.continues === true);
    }
  }

  /** `calling` says that the turn will be a call, so that a result will follow. */
  #render(request: ModelRequest, calling = false): Prompt {
    if (!this.#guided) return this.#format.render(request, this.#template);
    const teach = !this.#grounded && (calling || request.messages.some(({ role }) => role === "tool"));
    return renderGuided(request, this.#template, { contextSize: this.info.contextSize, teach });
  }

  #constraint({ messages, tools, schema }: ModelRequest, toolChoice: ToolChoice): Constraint | undefined {
    const builder = new GrammarBuilder();
    if (schema) return { grammar: builder.build(new JsonGrammar(builder, schema).value(schema)) };
    const grounded = this.#grounded && groundedAnswer(messages);
    if (grounded) return { grammar: grounded };
    if (tools.length === 0) return undefined;
    const [opener] = this.#format.syntax.openers;
    if (toolChoice === "none") {
      const start = sequence(optional(" "), charsExcept(opener.charAt(0), "\u0000 "));
      return { grammar: builder.build(sequence(start, textWithout(opener, builder))) };
    }
    const allowed =
      typeof toolChoice === "object" ? tools.filter(({ name }) => name === toolChoice.name) : tools;
    const calls = this.#format.grammar(allowed, builder);
    return toolChoice === "auto"
      ? { grammar: builder.build(calls), trigger: opener }
      : { grammar: builder.build(sequence(opener, calls)) };
  }
}
