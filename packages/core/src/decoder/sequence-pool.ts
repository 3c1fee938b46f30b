import { untilAborted } from "../abort.ts";
import type { Sequence } from "./runtime.ts";

export interface Lease {
  readonly sequence: Sequence;
  /** Hands it back. With `reserve`, a run will go on from these tokens, and other prompts avoid them. */
  release(reserve: boolean): void;
}

/**
 * A `turn` goes on from the cached tokens. A `fork` works on a copy of a reserved sequence. An `aside` puts a question
 * after them, which the conversation's next prompt will not have.
 */
export type SequenceUse = "turn" | "fork" | "aside";

interface Slot {
  readonly sequence: Sequence;
  busy: boolean;
  /** Times count leases. */
  lastUsed: number;
  reservedUntil: number;
  /** The length of the last prompt. A prompt that starts with all of it belongs to the same conversation. */
  promptLength: number;
}

/** An aborted run never comes back for its tokens, so a reservation lapses after this many leases. */
const reservationLeases = 256;
/** Copying a cache pays only if it saves evaluating this many tokens. */
const minCopiedTokens = 32;

export function commonLength(a: readonly number[], b: readonly number[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Leases sequences for one turn, choosing so that the fewest cached tokens are lost. */
export class SequencePool {
  readonly #slots: Slot[];
  #clock = 0;
  #waiting: (() => void)[] = [];

  constructor(sequences: readonly Sequence[]) {
    this.#slots = sequences.map((sequence) => ({
      sequence,
      busy: false,
      lastUsed: 0,
      reservedUntil: 0,
      promptLength: 0,
    }));
  }

  async lease(prompt: readonly number[], signal?: AbortSignal, use: SequenceUse = "turn"): Promise<Lease> {
    const forks = use === "fork";
    const shared = (slot: Slot): number => commonLength(slot.sequence.tokens, prompt);
    let choice = this.#choose(shared, forks);
    while (!choice) {
      await untilAborted(new Promise<void>((wake) => this.#waiting.push(wake)), signal);
      choice = this.#choose(shared, forks);
    }
    const { slot, source } = choice;
    const promptLength = use === "aside" ? Math.min(slot.promptLength, shared(slot)) : prompt.length;
    Object.assign(slot, { busy: true, lastUsed: ++this.#clock, promptLength });
    const release = (reserve: boolean): void => {
      slot.reservedUntil = reserve ? this.#clock + reservationLeases : 0;
      this.#free(slot);
    };
    if (source) {
      source.busy = true;
      try {
        await slot.sequence.copy(source.sequence);
      } catch (error) {
        release(false);
        throw error;
      } finally {
        this.#free(source);
      }
    }
    return { sequence: slot.sequence, release };
  }

  #choose(shared: (slot: Slot) => number, forks: boolean): { slot: Slot; source?: Slot } | undefined {
    const reserved = (slot: Slot): boolean => slot.reservedUntil > this.#clock;
    const idle = this.#slots.filter((slot) => !slot.busy).sort((a, b) => a.lastUsed - b.lastUsed);
    // A finished branch shares a little more with its parent's next prompt, but a hybrid model cannot rewind to there.
    const awaited = (slot: Slot): number =>
      reserved(slot) && shared(slot) === slot.sequence.tokens.length ? shared(slot) : 0;
    const [best] = idle.toSorted((a, b) => awaited(b) - awaited(a) || shared(b) - shared(a));
    if (!best) return undefined;
    const enough = reserved(best) ? best.promptLength : best.sequence.tokens.length / 2;
    if (shared(best) >= enough && !(forks && reserved(best))) return { slot: best };

    // A busy sequence is free again after one turn, which is cheaper than evicting a run that waits for its tools.
    const slot =
      idle.find((each) => !reserved(each)) ?? (idle.length === this.#slots.length ? idle[0] : undefined);
    return slot && { slot, source: shared(best) - shared(slot) >= minCopiedTokens ? best : undefined };
  }

  #free(slot: Slot): void {
    slot.busy = false;
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
