import { type DraftLimits, draftAfter } from "./draft.ts";
import type { PrefixKeeper } from "./prefix-keeper.ts";
import type { EncodedPrompt } from "./prompt-encoder.ts";
import type { DraftVisitor, Sampler, Sequence } from "./runtime.ts";
import { commonLength } from "./sequence-pool.ts";
import type { Speedometer } from "./speedometer.ts";

const defaultBatchTokens = 256;

/** A leased sequence and a prompt. It evaluates only those tokens that the sequence does not hold yet. */
export class Workspace {
  readonly #sequence: Sequence;
  readonly #prompt: readonly number[];
  readonly #signal: AbortSignal | undefined;
  readonly #speedometer: Speedometer;

  constructor(
    sequence: Sequence,
    prompt: readonly number[],
    signal: AbortSignal | undefined,
    speedometer: Speedometer,
  ) {
    this.#speedometer = speedometer;
    this.#sequence = sequence;
    this.#prompt = prompt;
    this.#signal = signal;
  }

  /**
   * Drops what the prompt does not start with, restores and keeps its common starts, and takes checkpoints. It returns
   * how many tokens need no evaluation.
   */
  async prepare(
    { sharedTokens, recurringTokens }: Omit<EncodedPrompt, "tokens">,
    prefixes: PrefixKeeper | undefined,
  ): Promise<number> {
    const sequence = this.#sequence;
    // The last token has to be evaluated again to sample after it.
    const turn = this.#prompt.slice(0, -1);
    const [shared, recurring] = [this.#prompt.slice(0, sharedTokens), turn.slice(0, recurringTokens)];
    await this.#missing(this.#prompt);
    await prefixes?.restore(sequence, recurring);
    await prefixes?.restore(sequence, shared);
    const cached = sequence.tokens.length;
    for (const [kind, start] of [
      ["prefix", shared],
      ["recurring", recurring],
      ["turn", turn],
    ] as const) {
      if (start.length === 0 || start.length < sequence.tokens.length) continue;
      const evaluate = (): Promise<void> => this.#feed(start.slice(sequence.tokens.length));
      if (kind !== "turn") await prefixes?.keep(sequence, start, evaluate);
      if (kind === "recurring" || !sequence.needsCheckpoints) continue;
      await evaluate();
      await sequence.checkpoint(kind);
    }
    return cached;
  }

  /** False if a refused draft would send the sequence back to a checkpoint. */
  get takesDrafts(): boolean {
    return !this.#sequence.needsCheckpoints;
  }

  /** Tokens that are likely enough to follow the prompt and `output` for their evaluation to pay. */
  draft(output: readonly number[], limits: Omit<DraftLimits, "leastChance">): number[] {
    return draftAfter(this.#prompt.concat(output), { ...limits, leastChance: this.#sequence.tokenCost });
  }

  /** Evaluates the prompt, `output` and the draft, and visits the places from the end of `output` on. */
  async advance(
    output: readonly number[],
    draft: readonly number[],
    sampler: Sampler,
    visit: DraftVisitor,
  ): Promise<void> {
    const batch = await this.#lastBatch(output);
    let picks = 0;
    const counted: DraftVisitor = (place, pick) =>
      visit(place, () => {
        picks++;
        return pick();
      });
    const evaluate = (): Promise<void> =>
      draft.length > 0
        ? this.#sequence.verify(batch, draft, sampler, counted)
        : counted(0, () => this.#sequence.step(batch, sampler));
    if (batch.length === 1) await this.#speedometer.time(this.#signal, "writing", () => picks, evaluate);
    else await this.#read(batch.length + draft.length, evaluate);
  }

  /** The log-probability that these tokens follow the prompt. */
  async logProb(continuation: readonly number[]): Promise<number> {
    const batch = await this.#lastBatch([]);
    const scores = await this.#read(batch.length + continuation.length - 1, () =>
      this.#sequence.score(batch, continuation),
    );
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
      const batch = tokens.slice(start, start + batchTokens);
      await this.#read(batch.length, () => this.#sequence.feed(batch));
    }
  }

  #read<T>(tokens: number, evaluate: () => Promise<T>): Promise<T> {
    return this.#speedometer.time(this.#signal, "reading", () => tokens, evaluate);
  }
}
