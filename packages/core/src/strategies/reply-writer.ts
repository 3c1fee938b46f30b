import type { Constraint } from "../decoder/constraint.ts";
import { Decoder } from "../decoder/decoder.ts";
import type { Prompt } from "../decoder/prompt-encoder.ts";
import { callConstraint } from "../formats/call-constraint.ts";
import type { ChatTemplate } from "../formats/chat-template.ts";
import type { Format } from "../formats/format.ts";
import { GrammarBuilder, sequence } from "../grammar/grammar.ts";
import { JsonGrammar } from "../grammar/json-grammar.ts";
import type { ModelRequest, OutputEvent } from "../model/model.ts";
import type { LiveEvent, Proposal } from "../model/turn.ts";
import { ReplyReader } from "../parsing/reply-reader.ts";
import { thinkingMarkers } from "../parsing/thinking.ts";
import { promptEvent } from "./prompt-event.ts";
import type { StrategyContext } from "./strategy.ts";

/** What to write a reply from. */
export interface ReplyPlan {
  prompt: Prompt;
  /** The whole conversation, if `prompt` is only a part. The usage counts it, with the rest as cached. */
  standsFor?: Prompt;
  constraint?: Constraint;
  /** The whole reply, if the strategy has decided it. */
  forced?: string;
  /** Whether the model reads a forced call while the tools run, since it will write the answer. */
  readsAhead?: boolean;
  /** Whether the reply gets a `logProb`. */
  rates?: boolean;
}

/** A reply that has ended. */
export interface Reply extends Omit<Proposal, "candidates"> {
  calls: Exclude<OutputEvent, { text: string }>[];
  /** Of its calls. They are one stretch of text, so they share it. */
  logProb: number;
}

const defaultMaxTokens = 1024;

/** Writes the model's turn of the conversation in one format, and parses it. Every strategy ends its turns with this. */
export class ReplyWriter {
  readonly decoder: Decoder;
  readonly #template: ChatTemplate;
  readonly #format: Format;

  constructor({ runtime, template, speculation, speedometer }: StrategyContext, format: Format) {
    const { openers, closers, innerMarkers = [] } = format.syntax;
    this.decoder = new Decoder(
      runtime,
      [...openers, ...closers, ...innerMarkers, ...thinkingMarkers],
      speculation,
      speedometer,
    );
    this.#template = template;
    this.#format = format;
  }

  /** The text that the reply starts with. */
  prefill({ messages, thinking }: ModelRequest): string {
    const resumed = this.#format.resumesTurn && messages.at(-1)?.role === "tool";
    return resumed && !thinking ? "" : this.#template.prefill(thinking);
  }

  /** The grammar that the request's schema or tool choice calls for. */
  constraint({ tools, toolChoice, schema, grammar = true }: ModelRequest): Constraint | undefined {
    if (!grammar) return undefined;
    const builder = new GrammarBuilder();
    if (schema) return { grammar: builder.build(new JsonGrammar(builder, schema).value(schema)) };
    return tools.length > 0 ? callConstraint(this.#format, tools, toolChoice) : undefined;
  }

  async *write(
    request: ModelRequest,
    plan: ReplyPlan,
    signal?: AbortSignal,
  ): AsyncGenerator<LiveEvent, Reply> {
    const { prompt, forced } = plan;
    const constraint = forced ? { grammar: new GrammarBuilder().build(sequence(forced)) } : plan.constraint;
    const prefill = this.prefill(request);
    if (request.trace) yield promptEvent("turn", prompt, prefill, constraint);
    const turn = await this.decoder.begin(prompt, prefill, signal, request.forks);
    const { maxTokens = defaultMaxTokens * (request.thinking ? 2 : 1) } = request.sampling;
    const generation = turn.generate({
      sampling: { ...request.sampling, maxTokens },
      constraint,
      rates: plan.rates,
    });
    const calls: Reply["calls"] = [];
    function* keepCalls(events: readonly OutputEvent[]): Generator<LiveEvent> {
      for (const event of events) {
        if ("text" in event) yield event;
        // A grammar forbids only the regular opener, and the parser knows more ways to call.
        else if (request.toolChoice !== "none") calls.push(event);
      }
    }
    let called = false;
    try {
      const reader = new ReplyReader(request.tools.length > 0 ? this.#format.syntax : undefined, request);
      for await (const piece of generation) {
        yield* keepCalls(reader.push(piece));
        if (reader.stopped) break;
      }
      const { reason, outputTokens, text, logProb } = generation;
      yield* keepCalls(reader.finish(reason === "length"));
      called = calls.length > 0;
      const whole = plan.standsFor ? this.decoder.countTokens(plan.standsFor, prefill) : 0;
      const unread = Math.max(0, whole - turn.inputTokens);
      const usage = {
        inputTokens: turn.inputTokens + unread,
        cachedTokens: turn.cachedTokens + unread,
        outputTokens,
      };
      // Shown its own runaway again, a model would only continue it.
      const raw = reason === "stop" && !reader.stopped ? text : undefined;
      return { calls, logProb, reason, usage, raw, ...(reader.stopped && { stopSequence: reader.stopped }) };
    } finally {
      const reserve = called && request.continues === true;
      if (forced && called && plan.readsAhead) turn.endAndRead(reserve, generation.output);
      else turn.end(reserve);
    }
  }
}
