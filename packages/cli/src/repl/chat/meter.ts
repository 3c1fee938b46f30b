import type { AgentEvent } from "@gerbil/core";

/**
 * The tokens of the last reply, and how long the person waited for the model to write them. Reading the prompt and
 * weighing the tools count, so tokens that a grammar forces at once do not inflate the rate.
 */
export class Meter {
  contextTokens = 0;
  #tokens = 0;
  #ms = 0;
  /** When the model's current turn began. */
  #since = 0;
  /** What that turn has streamed. Its tokens are counted only at its end, and until then a piece stands for one. */
  #streamed = { pieces: 0, ms: 0 };

  startReply(now: number = performance.now()): void {
    [this.#tokens, this.#ms, this.#streamed] = [0, 0, { pieces: 0, ms: 0 }];
    this.skipTo(now);
  }

  /** Leaves out the time since the model's last turn. */
  skipTo(now: number = performance.now()): void {
    this.#since = now;
  }

  hear(event: AgentEvent, now: number = performance.now()): void {
    if (event.type === "text" || event.type === "reasoning")
      this.#streamed = { pieces: this.#streamed.pieces + 1, ms: now - this.#since };
    else if (event.type === "usage") {
      const { inputTokens, outputTokens } = event.usage;
      this.contextTokens = inputTokens + outputTokens || this.contextTokens;
      this.#tokens += outputTokens;
      this.#ms += now - this.#since;
      this.#streamed = { pieces: 0, ms: 0 };
      this.skipTo(now);
    }
    // The time of tools and of the person is not the model's.
    else if ("callId" in event) this.skipTo(now);
  }

  /** As in "37 tokens in 1.2 s, 31 tok/s". A ~ marks an estimate. */
  get reading(): string {
    const { pieces, ms } = this.#streamed;
    const [tokens, seconds] = [this.#tokens + pieces, (this.#ms + ms) / 1000];
    if (tokens === 0 || seconds <= 0) return "– tok/s";
    const rate = tokens / seconds;
    const count = `${pieces > 0 ? "~" : ""}${tokens} token${tokens === 1 ? "" : "s"}`;
    return `${count} in ${seconds.toFixed(seconds < 1 ? 2 : 1)} s, ${rate.toFixed(rate < 10 ? 1 : 0)} tok/s`;
  }
}
