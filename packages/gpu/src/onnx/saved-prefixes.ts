import type { PrefixCache, Sequence } from "@gerbil/core/internal";
import type { PrefixFiles } from "../files/prefix-files.ts";
import type { PrefixMemory } from "./prefix-memory.ts";
import type { OnnxSequence } from "./sequence.ts";
import { Snapshot } from "./snapshot.ts";
import { decodeState, encodeState, stateVersion } from "./state-file.ts";
import type { TensorMemory } from "./tensor-memory.ts";

interface Settings {
  files: PrefixFiles;
  /** Names all that a state depends on besides its tokens. */
  identity: string;
  /** Whether the model's files are still in the cache, as they were loaded. */
  isCached(): Promise<boolean>;
  memory: TensorMemory;
  /** What is asked first. A model whose state cannot be cut has none. */
  recent?: PrefixMemory;
}

/**
 * States that outlast the page. A file holds only what follows the longest saved prefix of its tokens, where the state
 * can be cut. They only save time, so any failure is a miss.
 */
export class SavedPrefixes implements PrefixCache {
  readonly #settings: Settings;
  /** Set once a state could not be written: the fewest bytes that are not worth trying. */
  #tooLarge = Number.POSITIVE_INFINITY;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async restore(sequence: Sequence, tokens: readonly number[]): Promise<void> {
    const { files, recent } = this.#settings;
    await recent?.restore(sequence, tokens);
    if (holds(sequence, tokens)) return;
    const name = await this.#nameOf(tokens);
    try {
      const file = await files.read(name);
      if (file) await this.#load(sequence as OnnxSequence, tokens, file);
    } catch {
      await files.remove(name).catch(() => {});
    }
  }

  /** A short prefix is worth keeping only as a short part. */
  async recurs(): Promise<boolean> {
    return this.#settings.recent !== undefined;
  }

  async keep(sequence: Sequence): Promise<void> {
    await this.#settings.recent?.keep(sequence);
    await this.#save(sequence as OnnxSequence).catch(() => {});
  }

  async #load(sequence: OnnxSequence, tokens: readonly number[], file: Response): Promise<void> {
    const { start, state } = await decodeState(file, this.#settings.memory);
    try {
      if (start + state.length !== tokens.length) throw new Error("The saved state is of other tokens.");
      const before = tokens.slice(0, start);
      if (!holds(sequence, before)) await this.restore(sequence, before);
      if (!holds(sequence, before)) return;
      await sequence.rewind(start);
      sequence.load(sequence.state ? await Snapshot.join([sequence.state, state]) : state.retain(), tokens);
    } finally {
      state.release();
    }
    await this.#settings.recent?.keep(sequence);
  }

  async #save({ state: whole, tokens, needsCheckpoints }: OnnxSequence): Promise<void> {
    const { files, memory, isCached } = this.#settings;
    if (!whole || whole.bytes > files.maxBytes / 2 || !(await isCached())) return;
    const start = needsCheckpoints ? 0 : await this.#longestSaved(tokens);
    const name = await this.#nameOf(tokens);
    const state = start > 0 ? await whole.cut(tokens.length, start) : whole.retain();
    try {
      if (state.bytes >= this.#tooLarge) return;
      await files.write(name, state.bytes, encodeState({ start, state }, memory));
    } catch {
      this.#tooLarge = state.bytes;
    } finally {
      state.release();
    }
    // The model may have been removed meanwhile.
    if (!(await isCached())) await files.remove(name);
  }

  /** The length of the longest saved prefix that is shorter than `tokens`, or 0. */
  async #longestSaved(tokens: readonly number[]): Promise<number> {
    const names = await this.#settings.files.names();
    const lengths = new Set(names.map((name) => Number.parseInt(name, 10)));
    for (const length of [...lengths].filter((each) => each < tokens.length).sort((a, b) => b - a)) {
      const name = await this.#nameOf(tokens.slice(0, length));
      if (!names.includes(name)) continue;
      await this.#settings.files.touch(name);
      return length;
    }
    return 0;
  }

  async #nameOf(tokens: readonly number[]): Promise<string> {
    const key = new TextEncoder().encode(JSON.stringify([stateVersion, this.#settings.identity, tokens]));
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", key));
    return `${tokens.length}-${Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  }
}

const holds = (sequence: Sequence, start: readonly number[]): boolean =>
  start.every((token, index) => sequence.tokens[index] === token);
