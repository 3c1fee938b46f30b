import type { SpeedEvent } from "../model/model.ts";

type Totals = Omit<SpeedEvent, "type">;

/** Counts the tokens that a runtime evaluates, and the time that it takes over them. */
export class Speedometer {
  readonly #totals: Totals = { reading: { tokens: 0, ms: 0 }, writing: { tokens: 0, ms: 0 } };

  /** `tokens` is asked afterwards, since only then is it known how much of a draft was right. */
  async time<T>(kind: keyof Totals, tokens: () => number, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    this.#totals[kind].ms += performance.now() - start;
    this.#totals[kind].tokens += tokens();
    return result;
  }

  /** Returns a function that reports the work since this call. */
  start(): () => SpeedEvent {
    const before = structuredClone(this.#totals);
    const since = (kind: keyof Totals): Totals[keyof Totals] => ({
      tokens: this.#totals[kind].tokens - before[kind].tokens,
      ms: this.#totals[kind].ms - before[kind].ms,
    });
    return () => ({ type: "speed", reading: since("reading"), writing: since("writing") });
  }
}
