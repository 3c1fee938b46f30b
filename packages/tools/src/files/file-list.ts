import { stat } from "node:fs/promises";
import type { AgentTool } from "@gerbil/core";
import { confined, type FileOptions, rooted } from "./confine.ts";
import { entriesOf } from "./entries.ts";

const maxNames = 200;

/**
 * Creates the `file_list` tool, which lists up to 200 names in a folder inside `root`. The names of folders
 * end in a slash. Its permission is `restricted`.
 */
export function fileList(options: FileOptions = {}): AgentTool {
  const settings = rooted(options);
  return {
    name: "file_list",
    description: "List the files in a folder",
    parameters: [
      { name: "path", type: "string", description: "A subfolder of the project", required: false },
    ],
    permission: "restricted",
    sideEffects: "read",
    execute: ({ path = "." }: { path?: string }) =>
      confined(path, settings, async (real) => {
        if (!(await stat(real)).isDirectory()) throw new Error(`${JSON.stringify(path)} is not a folder.`);
        const entries = await entriesOf(real, settings);
        return {
          ...(entries.length > maxNames && { truncated: true }),
          files: entries.slice(0, maxNames).map((entry) => entry.name + (entry.isDirectory() ? "/" : "")),
        };
      }),
  };
}
