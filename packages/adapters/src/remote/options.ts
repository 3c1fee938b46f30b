import type { DecisionOptions } from "@gerbil/core";

/** Options of `RemoteEngine.create`. */
export interface RemoteOptions extends DecisionOptions {
  /** The server's URL, up to `/chat/completions`. `/v1` is added to a URL without a path. */
  baseURL: string;
  /** The server's name for the model. Default: the server's model, if it lists exactly one. */
  model?: string;
  /** The API key, which is sent as a bearer token. Default: none. */
  apiKey?: string;
  /** Extra headers to send with every request. */
  headers?: Record<string, string>;
  /**
   * The size of the server's context window in tokens, for the prompt and the reply together. Default: the
   * size that the server lists if `model` is left out, and otherwise 4,096.
   */
  contextSize?: number;
  /**
   * How long the server may be silent, in milliseconds. 0 means no limit, but Node's own `fetch` still gives
   * up after five minutes. Default: 120,000.
   */
  timeoutMs?: number;
  /** How often to retry a request that failed before any output. Default: 2. */
  maxRetries?: number;
  /** The server's name for the model that `embed` uses. Default: none. */
  embeddingModel?: string;
  /** A function to use in place of the global `fetch`. */
  fetch?(url: string, init: RequestInit): Promise<Response>;
  /** Aborts `create`. */
  signal?: AbortSignal;
}
