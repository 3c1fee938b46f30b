import type { AgentTool } from "@gerbil/core";
import { evaluate } from "./evaluate.ts";

/**
 * Creates the `calculator` tool, which evaluates an arithmetic expression. It parses the expression, and
 * never runs it as code.
 */
export function calculator(): AgentTool {
  return {
    name: "calculator",
    description: "Calculate the value of an arithmetic expression",
    parameters: [{ name: "expression", type: "string", description: "The expression, such as (2 + 3) * 4" }],
    sideEffects: "none",
    execute: ({ expression }: { expression: string }) => evaluate(expression),
  };
}
