import type { Constraint } from "../decoder/constraint.ts";
import { Decoder } from "../decoder/decoder.ts";
import type { Prompt } from "../decoder/prompt-encoder.ts";
import type { Runtime } from "../decoder/runtime.ts";
import type { Speedometer } from "../decoder/speedometer.ts";
import { callConstraint } from "../formats/call-constraint.ts";
import type { ChatTemplate } from "../formats/chat-template.ts";
import type { Format } from "../formats/format.ts";
import { toGbnf } from "../grammar/gbnf.ts";
import { GrammarBuilder } from "../grammar/grammar.ts";
import { JsonGrammar } from "../grammar/json-grammar.ts";
import type { ModelRequest, OutputEvent } from "../model/model.ts";
import type { LiveEvent, Turn } from "../model/turn.ts";
import { ReplyReader } from "../parsing/reply-reader.ts";
import { thinkingMarkers } from "../parsing/thinking.ts";

/** A reply that has ended. */
export interface Reply extends Pick<Turn, "reason" | "usage" | "raw" | "stopSequence"> {
  calls: Exclude<OutputEvent, { text: string }>[];
}

interface WriterSettings {
  runtime: Runtime;
  template: ChatTemplate;
  format: Format;
  speculation?: boolean;
  speedometer: Speedometer;
}

const defaultMaxTokens = 1024;

/** Writes the model's turn of the conversation in one format, and parses it. */
export class ReplyWriter {
  readonly decoder: Decoder;
  readonly #template: ChatTemplate;
  readonly #format: Format;

  constructor({ runtime, template, format, speculation, speedometer }: WriterSettings) {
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
  #constraint({ tools, toolChoice, schema, grammar = true }: ModelRequest): Constraint | undefined {
    if (!grammar) return undefined;
    const builder = new GrammarBuilder();
    if (schema) return { grammar: builder.build(new JsonGrammar(builder, schema).value(schema)) };
    return tools.length > 0 ? callConstraint(this.#format, tools, toolChoice) : undefined;
  }

  async *write(
    request: ModelRequest,
    prompt: Prompt,
    signal?: AbortSignal,
  ): AsyncGenerator<LiveEvent, Reply> {
    const constraint = this.#constraint(request);
    const prefill = this.prefill(request);
    if (request.trace)
      yield {
        type: "prompt",
        purpose: "turn",
        prompt: prompt.segments.map(({ text }) => text).join("") + prefill,
        grammar: constraint && toGbnf(constraint.grammar),
        trigger: constraint?.trigger,
      };
    const turn = await this.decoder.begin(prompt, prefill, signal, request.forks ? "fork" : "turn");
    const { maxTokens = defaultMaxTokens * (request.thinking ? 2 : 1) } = request.sampling;
    const generation = turn.generate({
      sampling: { ...request.sampling, maxTokens },
      constraint,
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
      const { reason, outputTokens, text } = generation;
      yield* keepCalls(reader.finish(reason === "length"));
      called = calls.length > 0;
      const usage = { inputTokens: turn.inputTokens, cachedTokens: turn.cachedTokens, outputTokens };
      // Shown its own runaway again, a model would only continue it.
      const raw = reason === "stop" && !reader.stopped ? text : undefined;
      return { calls, reason, usage, raw, ...(reader.stopped && { stopSequence: reader.stopped }) };
    } finally {
      turn.end(called && request.continues === true);
    }
  }
}
