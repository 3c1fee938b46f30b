import type { Sampler, Sequence } from "./runtime.ts";
import { commonLength } from "./sequence-pool.ts";

const defaultBatchTokens = 256;

/** A leased sequence and a prompt. It evaluates only those tokens that the sequence does not hold yet. */
export class Workspace {
  readonly #sequence: Sequence;
  readonly #prompt: readonly number[];
  readonly #signal: AbortSignal | undefined;

  constructor(sequence: Sequence, prompt: readonly number[], signal: AbortSignal | undefined) {
    this.#sequence = sequence;
    this.#prompt = prompt;
    this.#signal = signal;
  }

  /** Drops what the prompt does not start with, takes checkpoints, and returns how many tokens were kept. */
  async prepare(sharedTokens: number): Promise<number> {
    const sequence = this.#sequence;
    await this.#missing(this.#prompt);
    const cached = sequence.tokens.length;
    if (sequence.needsCheckpoints) {
      // The turn's checkpoint stands before the last token, which has to be evaluated again to sample after it.
      const stops = [
        ["prefix", sharedTokens],
        ["turn", this.#prompt.length - 1],
      ] as const;
      for (const [kind, length] of stops) {
        if (length === 0 || length < sequence.tokens.length) continue;
        await this.#feed(this.#prompt.slice(sequence.tokens.length, length));
        await sequence.checkpoint(kind);
      }
    }
    return cached;
  }

  async read(): Promise<void> {
    await this.#feed(await this.#missing(this.#prompt));
  }

  /** Picks the token that follows the prompt and `output`. */
  async next(output: readonly number[], sampler: Sampler): Promise<number> {
    return this.#sequence.step(await this.#lastBatch(output), sampler);
  }

  /** The log-probability that these tokens follow the prompt. */
  async rate(continuation: readonly number[]): Promise<number> {
    if (continuation.length === 0) return 0;
    const scores = await this.#sequence.score(await this.#lastBatch([]), continuation);
    return scores.reduce((sum, score) => sum + score, 0);
  }

  /** Evaluates the prompt and `output` but for one last batch, which it returns. */
  async #lastBatch(output: readonly number[]): Promise<number[]> {
    const missing = await this.#missing(this.#prompt.concat(output));
    const { batchTokens = defaultBatchTokens } = this.#sequence;
    const early = Math.floor((missing.length - 1) / batchTokens) * batchTokens;
    await this.#feed(missing.slice(0, early));
    this.#signal?.throwIfAborted();
    return missing.slice(early);
  }

  /** Rewinds to the longest prefix of `tokens` that leaves at least one of them, and returns those left. */
  async #missing(tokens: readonly number[]): Promise<number[]> {
    const keep = Math.min(commonLength(this.#sequence.tokens, tokens), tokens.length - 1);
    if (keep < this.#sequence.tokens.length) await this.#sequence.rewind(keep);
    return tokens.slice(this.#sequence.tokens.length);
  }

  async #feed(tokens: readonly number[]): Promise<void> {
    const { batchTokens = defaultBatchTokens } = this.#sequence;
    for (let start = 0; start < tokens.length; start += batchTokens) {
      this.#signal?.throwIfAborted();
      await this.#sequence.feed(tokens.slice(start, start + batchTokens));
    }
  }
}
