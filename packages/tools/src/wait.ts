import type { AgentTool } from "@gerbil/core";

const maxMs = 300_000;

/** Creates the `wait` tool, which pauses for up to five minutes. */
export function wait(): AgentTool {
  return {
    name: "wait",
    description: "Pause for some milliseconds",
    parameters: [
      { name: "ms", type: "number", description: "Milliseconds to wait", minimum: 0, maximum: maxMs },
    ],
    sideEffects: "none",
    timeoutMs: 0,
    execute: ({ ms }: { ms: number }, ctx) =>
      new Promise((resolve, reject) => {
        ctx?.signal.throwIfAborted();
        const timer = setTimeout(resolve, ms, { waited: ms });
        ctx?.signal.addEventListener("abort", () => {
          clearTimeout(timer);
          reject(ctx.signal.reason);
        });
      }),
  };
}
