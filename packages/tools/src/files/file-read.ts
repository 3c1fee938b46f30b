import { constants, open } from "node:fs/promises";
import { resolve } from "node:path";
import type { AgentTool } from "@gerbil/core";
import { decodeText } from "../text.ts";
import { confined, type FileOptions } from "./confine.ts";

const maxBytes = 1_000_000;

/** `file_read`: the text of a file inside the root. */
export function fileRead(options: FileOptions = {}): AgentTool {
  const settings = { ...options, root: resolve(options.root ?? ".") };
  return {
    name: "file_read",
    description: "Read a text file",
    parameters: [{ name: "path", type: "string", description: "Path of the file, relative to the project" }],
    permission: "restricted",
    sideEffects: "read",
    execute: ({ path }: { path: string }) =>
      confined(path, settings, async (real) => {
        // A named pipe would block an ordinary open.
        const file = await open(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
        try {
          const facts = await file.stat();
          const { size } = facts;
          if (!facts.isFile())
            throw new Error(
              `${JSON.stringify(path)} is ${facts.isDirectory() ? "a folder" : "not an ordinary file"}.`,
            );
          const { buffer, bytesRead } = await file.read(
            new Uint8Array(Math.min(size, maxBytes)),
            0,
            Math.min(size, maxBytes),
            0,
          );
          const content = decodeText(buffer.subarray(0, bytesRead), size > maxBytes);
          if (content === undefined)
            throw new Error(`${JSON.stringify(path)} is a binary file of ${size} bytes, not text.`);
          return { size, ...(size > maxBytes && { truncated: true }), content };
        } finally {
          await file.close();
        }
      }),
  };
}
