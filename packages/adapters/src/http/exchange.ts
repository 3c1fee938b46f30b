import type { Engine } from "@gerbil/core";
import type { HttpError } from "./http-error.ts";

/** What a route gets for one request. */
export interface Exchange {
  /** Runs `work` with the engine, holding a place in the queue. The signal aborts when the client leaves. */
  withEngine<Result>(work: (engine: Engine, signal: AbortSignal) => Promise<Result>): Promise<Result>;
  /** Says that the client has left. */
  abort(): void;
  /** Reports a failure, and gives it as the client may see it. */
  failed(error: unknown): HttpError;
}
