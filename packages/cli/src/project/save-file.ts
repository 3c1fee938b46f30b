import { chmod, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { retryWhileBusy } from "@gerbil/core/internal";
import { withLock } from "@gerbil/node/internal";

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

/** Runs `work` while no other Gerbil process changes these files, under any of their names. */
export async function withFilesLocked(paths: readonly string[], work: () => Promise<void>): Promise<void> {
  for (const path of paths) await mkdir(dirname(path), { recursive: true });
  const real = await Promise.all(paths.map((path) => realpath(path).catch(() => resolve(path))));
  const locked = ([path, ...rest]: string[]): Promise<void> =>
    path ? withLock(`${path}.lock`, {}, () => locked(rest)) : work();
  return locked([...new Set(real)]);
}

async function replace(named: string, content: string | Buffer): Promise<void> {
  const path = await realpath(named).catch(() => named);
  const before = await stat(path).catch(() => undefined);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, content);
    if (before) await chmod(draft, before.mode);
    await retryWhileBusy(() => rename(draft, path));
  } finally {
    await rm(draft, { force: true });
  }
}
