import { toGbnf } from "../grammar/gbnf.ts";
import { LruCache } from "../lru-cache.ts";
import { contextOverflow } from "./context-overflow.ts";
import { Generation, type GenerationPlan } from "./generation.ts";
import { PrefixKeeper } from "./prefix-keeper.ts";
import { type EncodedPrompt, type Prompt, PromptEncoder } from "./prompt-encoder.ts";
import type { Matcher, Runtime } from "./runtime.ts";
import { type Lease, SequencePool, type SequenceUse } from "./sequence-pool.ts";
import { Speedometer } from "./speedometer.ts";
import { Workspace } from "./workspace.ts";

/** One turn's hold on a sequence. */
export interface DecoderTurn {
  readonly inputTokens: number;
  readonly cachedTokens: number;
  /** The log-probability that the turn starts with this text. */
  logProb(text: string): Promise<number>;
  generate(plan: GenerationPlan): Generation;
  /** Ends the turn. With `reserve`, its tokens are kept for the run's next turn. */
  end(reserve: boolean): void;
}

interface Start extends EncodedPrompt {
  /** The prefill's tokens, which `tokens` ends with. */
  opening: readonly number[];
}

const cachedGrammars = 32;

/** The one token loop, over any Runtime: prefix reuse, lazy grammar, forced tokens and stop rules. */
export class Decoder {
  readonly #runtime: Runtime;
  readonly #encoder: PromptEncoder;
  readonly #pool: SequencePool;
  readonly #matchers = new LruCache<string, Promise<Matcher>>(cachedGrammars);
  readonly #prefixes: PrefixKeeper | undefined;
  readonly #speculates: boolean;
  readonly #speedometer: Speedometer;

  /** `outputMarkers` are the markers that the model's own turns may hold. */
  constructor(
    runtime: Runtime,
    outputMarkers: readonly string[],
    speculates = true,
    speedometer: Speedometer = new Speedometer(),
  ) {
    this.#speedometer = speedometer;
    this.#prefixes = runtime.prefixes && new PrefixKeeper(runtime.prefixes);
    this.#speculates = speculates;
    this.#runtime = runtime;
    this.#encoder = new PromptEncoder(runtime.tokenizer, outputMarkers);
    this.#pool = new SequencePool(runtime.sequences);
  }

  get contextSize(): number {
    return this.#runtime.contextSize;
  }

  countTokens(prompt: Prompt, prefill: string): number {
    return this.#encoder.encode(prompt).tokens.length + this.#encoder.encodeOutput(prefill).length;
  }

  /** Leases a sequence and brings it up to the prompt. `prefill` is text that the turn starts with. */
  async begin(
    prompt: Prompt,
    prefill: string,
    signal?: AbortSignal,
    use?: SequenceUse,
  ): Promise<DecoderTurn> {
    const start = this.#encode(prompt, prefill);
    const lease = await this.#pool.lease(start.tokens, signal, use);
    try {
      return await this.#turnOn(lease, start, signal);
    } catch (error) {
      lease.release(false);
      throw error;
    }
  }

  #encode(prompt: Prompt, prefill: string): Start {
    const { tokens: history, ...starts } = this.#encoder.encode(prompt);
    const opening = this.#encoder.encodeOutput(prefill);
    const tokens = history.concat(opening);
    if (tokens.length >= this.contextSize) throw contextOverflow(tokens.length, this.contextSize);
    return { ...starts, tokens, opening };
  }

  async #turnOn(lease: Lease, start: Start, signal: AbortSignal | undefined): Promise<DecoderTurn> {
    const { tokens, opening } = start;
    const encoder = this.#encoder;
    const room = this.contextSize - tokens.length;
    const workspace = new Workspace(lease.sequence, tokens, signal, this.#speedometer);
    return {
      inputTokens: tokens.length,
      cachedTokens: await workspace.prepare(start, this.#prefixes),
      logProb: (text) => workspace.logProb(encoder.encodeOutput(text).slice(0, room)),
      generate: (plan) =>
        new Generation(plan, {
          workspace,
          tokenizer: this.#runtime.tokenizer,
          encoder,
          opening,
          room,
          speculates: this.#speculates,
          matcher: async (grammar) => {
            const gbnf = toGbnf(grammar);
            return (await this.#matchers.getOrCreate(gbnf, () => this.#runtime.matcher(grammar))).clone();
          },
        }),
      end: lease.release,
    };
  }
}
