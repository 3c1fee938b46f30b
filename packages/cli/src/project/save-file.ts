import { chmod, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Writes a file, and makes its folder. One that exists is replaced only with `overwrite`: in one step, behind a link, and with its mode. */
export async function saveFile(
  path: string,
  content: string | Buffer,
  { overwrite = false }: { overwrite?: boolean } = {},
): Promise<"saved" | "exists"> {
  await mkdir(dirname(path), { recursive: true });
  try {
    await (overwrite ? replace(path, content) : writeFile(path, content, { flag: "wx" }));
    return "saved";
  } catch (error) {
    if (!overwrite && (error as NodeJS.ErrnoException).code === "EEXIST") return "exists";
    throw error;
  }
}

async function replace(named: string, content: string | Buffer): Promise<void> {
  const path = await realpath(named).catch(() => named);
  const before = await stat(path).catch(() => undefined);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, content);
    if (before) await chmod(draft, before.mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
