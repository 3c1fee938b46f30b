import type { PrefixCache, Sequence } from "@gerbil/core/internal";
import type { OnnxSequence } from "./sequence.ts";
import { Snapshot } from "./snapshot.ts";

/** A prefix's state: that of a shorter one, followed by its own part. */
interface Entry {
  key: string;
  length: number;
  before?: Entry;
  part: Snapshot;
}

const defaultMaxBytes = 128e6;

const keyOf = (tokens: readonly number[]): string => `${tokens.join()},`;
const chainOf = (entry: Entry | undefined): Entry[] => (entry ? [...chainOf(entry.before), entry] : []);

/** States in the memory that the model runs in, for a model whose state is all attention caches. Prefixes share what they start with. */
export class PrefixMemory implements PrefixCache {
  readonly #maxBytes: number;
  /** The one that has gone unused the longest comes first, and none before an entry that builds on it. */
  readonly #entries = new Map<string, Entry>();

  constructor(maxBytes: number = defaultMaxBytes) {
    this.#maxBytes = maxBytes;
  }

  async restore(sequence: Sequence, tokens: readonly number[]): Promise<void> {
    const entry = this.#entries.get(keyOf(tokens));
    if (!entry) return;
    this.#use(entry);
    const parts = chainOf(entry).map(({ part }) => part.retain());
    (sequence as OnnxSequence).load(await Snapshot.join(parts), tokens);
    for (const part of parts) part.release();
  }

  /** Keeping costs so little that it need not wait for a second time. */
  async recurs(): Promise<boolean> {
    return true;
  }

  async keep(sequence: Sequence): Promise<void> {
    const { state, tokens } = sequence as OnnxSequence;
    const key = keyOf(tokens);
    if (!state || state.bytes > this.#maxBytes / 2 || this.#entries.has(key)) return;
    const [before] = [...this.#entries.values()]
      .filter((entry) => key.startsWith(entry.key))
      .sort((a, b) => b.length - a.length);
    const part = await state.cut(tokens.length, before?.length);
    // Another sequence may have changed the entries meanwhile.
    if (this.#entries.has(key) || (before && this.#entries.get(before.key) !== before)) return part.release();
    this.#use({ key, length: tokens.length, before, part });
    let bytes = [...this.#entries.values()].reduce((sum, { part }) => sum + part.bytes, 0);
    for (const { key: oldest, part } of this.#entries.values()) {
      if (bytes <= this.#maxBytes) break;
      this.#entries.delete(oldest);
      bytes -= part.bytes;
      part.release();
    }
  }

  #use(entry: Entry): void {
    for (const each of chainOf(entry).reverse()) {
      this.#entries.delete(each.key);
      this.#entries.set(each.key, each);
    }
  }
}
