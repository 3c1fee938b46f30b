const minuteMs = 60_000;

/** A sliding minute for each agent and tool. */
export class RateLimiter {
  readonly #times = new Map<string, number[]>();

  /** Counts a call and returns 0, or returns the milliseconds until one is allowed. */
  take(agent: string, tool: string, limit: number | undefined): number {
    if (!limit) return 0;
    const [key, now] = [JSON.stringify([agent, tool]), Date.now()];
    const times = (this.#times.get(key) ?? []).filter((time) => now - time < minuteMs);
    const blocking = times.at(-limit);
    if (blocking !== undefined) return blocking + minuteMs - now;
    this.#times.set(key, [...times, now]);
    return 0;
  }
}
