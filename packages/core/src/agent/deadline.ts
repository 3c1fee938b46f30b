/** setTimeout fires at once for anything longer. */
const maxDelayMs = 2 ** 31 - 1;

/** A timeout whose clock can be stopped. */
export class Deadline {
  readonly #controller = new AbortController();
  #remainingMs: number;
  #startedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pauses = 1;

  /** 0 means no limit. */
  constructor(timeoutMs: number) {
    this.#remainingMs = timeoutMs || Number.POSITIVE_INFINITY;
    this.resume();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Stops the clock until a matching `resume`, or for good. */
  pause(): void {
    if (this.#pauses++ > 0) return;
    clearTimeout(this.#timer);
    this.#remainingMs -= performance.now() - this.#startedAt;
  }

  resume(): void {
    if (--this.#pauses > 0) return;
    this.#startedAt = performance.now();
    // A timer that never fires would still keep the process alive.
    if (this.#remainingMs === Number.POSITIVE_INFINITY) return;
    this.#timer = setTimeout(
      () => this.#controller.abort(new DOMException("The tool timed out.", "TimeoutError")),
      Math.max(0, Math.min(this.#remainingMs, maxDelayMs)),
    );
  }
}
