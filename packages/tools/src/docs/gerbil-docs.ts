import type { AgentTool } from "@gerbil/core";

/** `gerbil_docs`: a short passage of Gerbil's own manual, which is loaded on first use. */
export function gerbilDocs(): AgentTool {
  return {
    name: "gerbil_docs",
    description: "Search the Gerbil docs for how to use Gerbil",
    parameters: [{ name: "query", type: "string", description: "The topic to look up" }],
    sideEffects: "none",
    execute: async ({ query }: { query: string }) => (await import("./search.ts")).searchManual(query),
  };
}
