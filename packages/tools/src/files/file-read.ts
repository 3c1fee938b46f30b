import { resolve } from "node:path";
import type { AgentTool } from "@gerbil/core";
import { confined, type FileOptions } from "./confine.ts";
import { readText } from "./read-text.ts";

/** `file_read`: the text of a file inside the root. */
export function fileRead(options: FileOptions = {}): AgentTool {
  const settings = { ...options, root: resolve(options.root ?? ".") };
  return {
    name: "file_read",
    description: "Read a text file",
    parameters: [{ name: "path", type: "string", description: "Path of the file, relative to the project" }],
    permission: "restricted",
    sideEffects: "read",
    execute: ({ path }: { path: string }) => confined(path, settings, (real) => readText(real, path)),
  };
}
