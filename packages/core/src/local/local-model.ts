import { findInCatalogue } from "../catalogue/catalogue.ts";
import type { Runtime } from "../decoder/runtime.ts";
import { Speedometer } from "../decoder/speedometer.ts";
import { ChatTemplate, type TemplateSource } from "../formats/chat-template.ts";
import type { Format } from "../formats/format.ts";
import { formatFor } from "../formats/formats.ts";
import { hermes } from "../formats/hermes.ts";
import type { Call, Message } from "../model/message.ts";
import type { Model, ModelEvent, ModelInfo, ModelRequest } from "../model/model.ts";
import { trainedMark } from "../model/trained-mark.ts";
import { sumUsage } from "../model/usage.ts";
import { sortedJson } from "../sorted-json.ts";
import { answerPrompt } from "./answer-prompt.ts";
import { type Reply, ReplyWriter } from "./reply-writer.ts";

/** A loaded model, and what its user says about it. */
export interface LocalModelOptions {
  model: string;
  /** The id of its catalogue entry, if `model` is not that. */
  catalogueId?: string;
  runtime: Runtime;
  device: string;
  /** The model's own template. */
  template: TemplateSource;
  /** Jinja source to use in place of that. */
  chatTemplate?: string;
  format?: string | Format;
  /** Whether tokens that the prompt makes likely are drafted. Default true. */
  speculation?: boolean;
}

const identityOf = ({ name, args }: Call): string => sortedJson([name, args]);

/** The calls since the user's last message. */
function callsSoFar(messages: readonly Message[]): Call[] {
  const exchange = messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);
  return exchange.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
}

/**
 * A Runtime that writes turns in the format that it was trained on. A grammar binds a call once the model opens one. It
 * runs beside the weights; disposing of the runtime is its owner's job.
 */
export class LocalModel implements Omit<Model, "dispose"> {
  readonly info: ModelInfo;
  readonly local = true;
  readonly handlesLaterSystem = true;
  readonly #template: ChatTemplate;
  readonly #format: Format;
  readonly #writer: ReplyWriter;
  readonly #speedometer = new Speedometer();

  constructor(options: LocalModelOptions) {
    const { model, catalogueId = model, device, runtime, chatTemplate, speculation } = options;
    const template = new ChatTemplate({
      ...options.template,
      source: chatTemplate ?? options.template.source,
    });
    // An entry describes the model with its own template.
    const listed = chatTemplate === undefined ? findInCatalogue(catalogueId)?.format : undefined;
    const format = formatFor(template, options.format ?? listed);
    this.#template = template;
    this.#format = format;
    this.#writer = new ReplyWriter({
      runtime,
      template,
      format,
      speculation,
      speedometer: this.#speedometer,
    });
    this.info = {
      model,
      format: format.name,
      device,
      contextSize: runtime.contextSize,
      ...(format === hermes && template.source.includes(trainedMark) && { trainedJudge: true }),
    };
  }

  async countTokens(request: ModelRequest): Promise<number> {
    return this.#writer.decoder.countTokens(
      this.#format.render(request, this.#template),
      this.#writer.prefill(request),
    );
  }

  async score(request: ModelRequest, text: string, signal?: AbortSignal): Promise<number> {
    const prompt = this.#format.render(request, this.#template);
    const use = request.forks ? "fork" : "aside";
    const turn = await this.#writer.decoder.begin(prompt, this.#writer.prefill(request), signal, use);
    return turn.logProb(text).finally(() => turn.end(request.continues === true));
  }

  async *turn(request: ModelRequest, aborted?: AbortSignal): AsyncGenerator<ModelEvent> {
    const { signal = aborted, speed } = request.trace ? this.#speedometer.start(aborted) : {};
    const answersApart =
      this.#format.noCall !== undefined && request.tools.length > 0 && request.grammar !== false;
    const { calls, ...ending } = yield* answersApart
      ? this.#callOrAnswer(request, signal)
      : this.#write(request, signal);
    yield* calls;
    if (speed) yield speed;
    yield { type: "finish", ...ending };
  }

  #write(request: ModelRequest, signal: AbortSignal | undefined): AsyncGenerator<ModelEvent, Reply> {
    return this.#writer.write(request, this.#format.render(request, this.#template), signal);
  }

  /** For a model that can do nothing but call under its format's prompt, and so answers from another. */
  async *#callOrAnswer(
    request: ModelRequest,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<ModelEvent, Reply> {
    const reply = request.toolChoice === "none" ? undefined : yield* this.#write(request, signal);
    // It repeats itself when it has all that it needs.
    const made = request.toolChoice === "auto" ? callsSoFar(request.messages).map(identityOf) : [];
    const calls =
      reply?.calls.filter((call) => call.type !== "call" || !made.includes(identityOf(call))) ?? [];
    if (reply && calls.length > 0)
      return { ...reply, calls, raw: calls.length === reply.calls.length ? reply.raw : undefined };
    const prompt = answerPrompt(request, this.#template, this.info.contextSize);
    const answer = yield* this.#writer.write({ ...request, toolChoice: "none" }, prompt, signal);
    return { ...answer, usage: sumUsage([answer.usage, ...(reply ? [reply.usage] : [])]) };
  }
}
