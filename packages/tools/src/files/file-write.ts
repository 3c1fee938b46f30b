import { randomUUID } from "node:crypto";
import { access, constants, mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { AgentTool } from "@gerbil/core";
import { retryWhileBusy } from "@gerbil/core/internal";
import { confined, type FileOptions, rooted } from "./confine.ts";

const maxBytes = 10_000_000;

/**
 * Creates the `file_write` tool, which creates, replaces or appends to a text file inside `root`. Its
 * permission is `admin`. It does not ask for approval unless you add `needsApproval`.
 */
export function fileWrite(options: FileOptions = {}): AgentTool {
  const settings = rooted(options);
  return {
    name: "file_write",
    description: "Write text to a file",
    parameters: [
      { name: "path", type: "string", description: "Path of the file, relative to the project" },
      { name: "content", type: "string", description: "The text to write" },
      { name: "append", type: "boolean", description: "Add to the end, and do not replace", required: false },
    ],
    permission: "admin",
    sideEffects: "write",
    execute: ({ path, content, append }: { path: string; content: string; append?: boolean }) =>
      confined(path, settings, async (real) => {
        if (Buffer.byteLength(content) > maxBytes)
          throw new Error(`The content is longer than the limit of ${maxBytes} bytes.`);
        const old = await stat(real).catch(() => undefined);
        if (old && !old.isFile())
          throw new Error(
            `${JSON.stringify(path)} is ${old.isDirectory() ? "a folder" : "not an ordinary file"}.`,
          );
        // Renaming over a read-only file would succeed.
        if (old) await access(real, constants.W_OK);
        await mkdir(dirname(real), { recursive: true });
        await (append ? addTo(real, content) : replace(real, content, old?.mode));
        return { path, size: (await stat(real)).size };
      }),
  };
}

/** A reader sees the old text or the new, never a part. */
async function replace(path: string, content: string, mode: number | undefined): Promise<void> {
  const draft = join(dirname(path), `.gerbil-${randomUUID()}.tmp`);
  try {
    const file = await open(draft, "wx", mode);
    try {
      await file.writeFile(content);
      if (mode !== undefined) await file.chmod(mode);
      await file.sync();
    } finally {
      await file.close();
    }
    await retryWhileBusy(() => rename(draft, path));
  } finally {
    await rm(draft, { force: true });
  }
}

/** A UTF-16 file stays UTF-16. */
async function addTo(path: string, content: string): Promise<void> {
  const file = await open(
    path,
    constants.O_RDWR | constants.O_CREAT | constants.O_APPEND | constants.O_NOFOLLOW,
  );
  try {
    const { buffer } = await file.read(new Uint8Array(3), 0, 3, 0);
    const encoding = getBOMEncoding(buffer);
    const bytes = Buffer.from(content, encoding?.startsWith("utf-16") ? "utf16le" : "utf8");
    await file.appendFile(encoding === "utf-16be" ? bytes.swap16() : bytes);
  } finally {
    await file.close();
  }
}
