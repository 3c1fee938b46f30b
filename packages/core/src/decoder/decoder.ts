import { toGbnf } from "../grammar/gbnf.ts";
import { LruCache } from "../lru-cache.ts";
import { contextOverflow } from "../model/context-overflow.ts";
import { Generation, type GenerationPlan } from "./generation.ts";
import { type Prompt, PromptEncoder } from "./prompt-encoder.ts";
import type { Matcher, Runtime } from "./runtime.ts";
import { SequencePool } from "./sequence-pool.ts";
import { Workspace } from "./workspace.ts";

/** One turn's hold on a sequence. */
export interface DecoderTurn {
  readonly inputTokens: number;
  readonly cachedTokens: number;
  /** The log-probability that the turn starts with this text. */
  rate(text: string): Promise<number>;
  generate(plan: GenerationPlan): Generation;
  /** Ends the turn. With `reserve`, its tokens are kept for the run's next turn. */
  end(reserve: boolean): void;
}

const cachedGrammars = 16;

/** The one token loop, over any Runtime: prefix reuse, lazy grammar, forced tokens and stop rules. */
export class Decoder {
  readonly #runtime: Runtime;
  readonly #encoder: PromptEncoder;
  readonly #pool: SequencePool;
  readonly #matchers = new LruCache<string, Promise<Matcher>>(cachedGrammars);

  /** `outputMarkers` are the markers that the model's own turns may hold. */
  constructor(runtime: Runtime, outputMarkers: readonly string[]) {
    this.#runtime = runtime;
    this.#encoder = new PromptEncoder(runtime.tokenizer, outputMarkers);
    this.#pool = new SequencePool(runtime.sequences);
  }

  countTokens(prompt: Prompt, prefill: string): number {
    return this.#encoder.encode(prompt).tokens.length + this.#encoder.encodeOutput(prefill).length;
  }

  /** Leases a sequence and brings it up to the prompt. `prefill` is text that the turn starts with. */
  async begin(prompt: Prompt, prefill: string, signal?: AbortSignal): Promise<DecoderTurn> {
    const { contextSize, tokenizer } = this.#runtime;
    const encoder = this.#encoder;
    const { tokens: history, sharedTokens } = encoder.encode(prompt);
    const opening = encoder.encodeOutput(prefill);
    const tokens = history.concat(opening);
    if (tokens.length >= contextSize) throw contextOverflow(tokens.length, contextSize);
    const lease = await this.#pool.lease(tokens, signal);
    try {
      const workspace = new Workspace(lease.sequence, tokens, signal);
      const cachedTokens = await workspace.prepare(sharedTokens);
      return {
        inputTokens: tokens.length,
        cachedTokens,
        rate: (text) => workspace.rate(encoder.encodeOutput(text).slice(0, contextSize - tokens.length)),
        generate: (plan) =>
          new Generation(plan, {
            workspace,
            tokenizer,
            encoder,
            opening,
            room: contextSize - tokens.length,
            matcher: async (grammar) => {
              const gbnf = toGbnf(grammar);
              return (await this.#matchers.obtain(gbnf, () => this.#runtime.matcher(gbnf))).clone();
            },
          }),
        end: lease.release,
      };
    } catch (error) {
      lease.release(false);
      throw error;
    }
  }
}
