import { anySignal } from "../abort.ts";
import type { SpeedEvent } from "../model/model.ts";

/** Counts the tokens that a runtime evaluates for a turn, and the time that it takes over them. */
export class Speedometer {
  /** A turn's signal reaches all the work that is done for it, and so tells it from turns that run beside it. */
  readonly #turns = new WeakMap<AbortSignal, SpeedEvent>();

  /** Gives the signal to take a turn with, and the event that its work adds up in. */
  start(given: AbortSignal | undefined): { signal: AbortSignal; speed: SpeedEvent } {
    const signal = anySignal(given);
    const speed: SpeedEvent = { type: "speed", reading: { tokens: 0, ms: 0 }, writing: { tokens: 0, ms: 0 } };
    this.#turns.set(signal, speed);
    return { signal, speed };
  }

  /** `tokens` is asked afterwards, since only then is it known how much of a draft was right. */
  async time<T>(
    signal: AbortSignal | undefined,
    kind: "reading" | "writing",
    tokens: () => number,
    work: () => Promise<T>,
  ): Promise<T> {
    const total = signal && this.#turns.get(signal)?.[kind];
    if (!total) return work();
    const start = performance.now();
    const result = await work();
    total.ms += performance.now() - start;
    total.tokens += tokens();
    return result;
  }
}
