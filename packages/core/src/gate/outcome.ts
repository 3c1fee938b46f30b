import type { CallFailure } from "../errors.ts";
import { GerbilError } from "../errors.ts";
import { hideSecrets } from "../hide-secrets.ts";
import { shorten } from "../run-log/result-text.ts";

/** How a call ended. */
export interface Outcome {
  /** The text that the model reads. */
  content: string;
  /** Why the call was refused or failed. */
  failure?: CallFailure;
  /** For `rate_limited`, the milliseconds until the tool may be called again. */
  retryAfterMs?: number;
  /** The value that the tool returned. */
  value?: unknown;
  /** The error that the tool threw. */
  cause?: unknown;
}

const maxErrorCharacters = 1000;

export function failed(failure: CallFailure, message: string, more: Partial<Outcome> = {}): Outcome {
  return { content: `Error: ${shorten(hideSecrets(message), maxErrorCharacters)}`, failure, ...more };
}

/**
 * The error that `ctx.useTool` throws when a call is refused or fails. Its `cause` is what the tool threw.
 */
export class ToolCallError extends GerbilError {
  /** Why the call was refused or failed. */
  declare readonly code: CallFailure;
  /** The name of the tool. */
  readonly tool: string;
  /** For `rate_limited`, the milliseconds until the tool may be called again. */
  readonly retryAfterMs: number | undefined;

  /** Creates the error from the outcome of a failed call. */
  constructor(tool: string, { content, failure = "tool_failed", retryAfterMs, cause }: Outcome) {
    super(failure, content.replace(/^Error: /, ""), { cause });
    this.tool = tool;
    this.retryAfterMs = retryAfterMs;
  }
}
