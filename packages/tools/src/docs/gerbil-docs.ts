import type { AgentTool } from "@gerbil/core";

/**
 * Creates the `gerbil_docs` tool, which searches Gerbil's own manual and returns a short passage. The manual
 * is built into the package, and is loaded on first use.
 */
export function gerbilDocs(): AgentTool {
  return {
    name: "gerbil_docs",
    description: "Search the Gerbil docs for how to use Gerbil",
    parameters: [{ name: "query", type: "string", description: "The topic to look up" }],
    sideEffects: "none",
    execute: async ({ query }: { query: string }) => (await import("./search.ts")).searchManual(query),
  };
}
