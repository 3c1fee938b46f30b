import type { PrefixCache, Sequence } from "./runtime.ts";

/** In tokens saved: restoring a state pays from `restore`. Keeping one costs more, so a short one must first recur. */
const worth = { restore: 6, keepAtOnce: 96 };

/** Decides which starts of prompts go to a PrefixCache, and come from it. */
export class PrefixKeeper {
  readonly #cache: PrefixCache;

  constructor(cache: PrefixCache) {
    this.#cache = cache;
  }

  /** Brings a sequence that holds a part of `start` up to it, if its state is kept. */
  async restore(sequence: Sequence, start: readonly number[]): Promise<void> {
    if (start.length - sequence.tokens.length >= worth.restore) await this.#cache.restore(sequence, start);
  }

  /** Has `evaluate` bring the sequence up to `start` and keeps that state, if it is worth keeping. */
  async keep(sequence: Sequence, start: readonly number[], evaluate: () => Promise<void>): Promise<void> {
    const missing = start.length - sequence.tokens.length;
    if (missing < worth.restore) return;
    if (missing < worth.keepAtOnce && !(await this.#cache.recurs(start))) return;
    await evaluate();
    await this.#cache.keep(sequence);
  }
}
