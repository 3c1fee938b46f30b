import type { AgentTool } from "@gerbil/core";
import { confined, type FileOptions, rooted } from "./confine.ts";
import { readText } from "./read-text.ts";

/**
 * Creates the `file_read` tool, which reads up to 1 MB of a text file inside `root`. Its permission is
 * `restricted`.
 */
export function fileRead(options: FileOptions = {}): AgentTool {
  const settings = rooted(options);
  return {
    name: "file_read",
    description: "Read a text file",
    parameters: [{ name: "path", type: "string", description: "Path of the file, relative to the project" }],
    permission: "restricted",
    sideEffects: "read",
    execute: ({ path }: { path: string }) => confined(path, settings, (real) => readText(real, path)),
  };
}
