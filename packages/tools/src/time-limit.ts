import type { ToolContext } from "@gerbil/core";

/** The Gate times a call. A tool that is called directly has to time itself. */
export function signalOf(ctx: ToolContext | undefined, timeoutMs: number): AbortSignal {
  return ctx?.signal ?? (timeoutMs > 0 ? AbortSignal.timeout(timeoutMs) : new AbortController().signal);
}
