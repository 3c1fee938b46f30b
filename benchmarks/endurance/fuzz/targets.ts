import assert from "node:assert/strict";
import type { Arbitrary } from "fast-check";

/** Something that reads input from outside. */
export interface Target<Input> {
  inputs: Arbitrary<Input>;
  /** False if the input is refused as it should be. Any other failure throws. */
  accepts(input: Input): boolean | Promise<boolean>;
}

// biome-ignore lint/suspicious/noExplicitAny: each target has inputs of its own type
export const targets: Record<string, () => Promise<Target<any>>> = {
  "Call parsers": async () => (await import("./calls.ts")).calls,
  "Schema compiler": async () => (await import("./schemas.ts")).schemas,
  "Tool files": async () => (await import("./project-files.ts")).toolFiles,
  "YAML tools and agents": async () => (await import("./project-files.ts")).yamlFiles,
  "mcp.json": async () => (await import("./project-files.ts")).mcpFiles,
  "Eval files": async () => (await import("./project-files.ts")).evalFiles,
  "GGUF headers": async () => (await import("./model-files.ts")).ggufFiles(),
  "Safetensors folders": async () => (await import("./model-files.ts")).safetensorsFolders,
};

const slips =
  /Cannot (read|destructure|convert)|is not (a function|iterable)|call stack|Invalid (array|string) length/;

/** Throws if a message is the JavaScript engine's, and so names no cause. */
export function explained(message: string): false {
  assert.doesNotMatch(message, slips);
  return false;
}
