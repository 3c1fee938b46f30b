import { lstat, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Options of the file tools. */
export interface FileOptions {
  /** The folder that all paths must stay inside. Default: the current folder. */
  root?: string;
  /**
   * Allows access to `.gerbil/`, `.git/` and `.env` files, which hold executable code and secrets.
   * Default: false.
   */
  allowProtected?: boolean;
}

/** The options with an absolute root, so that a later change of the current folder does not move it. */
export function rooted(options: FileOptions): FileOptions & { root: string } {
  return { ...options, root: resolve(options.root ?? ".") };
}

/** Windows ignores dots and spaces at the end of a name, and reads what follows a colon as a stream of the same file. */
export const protectedName: RegExp = /^(?:\.gerbil|\.git|\.envrc|\.env(?:[.-].*)?|.+\.env)[. ]*(?::.*)?$/i;

const plainReasons: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "lies under a file, not a folder",
  EEXIST: "lies under a file, not a folder",
  EISDIR: "is a folder",
  EACCES: "may not be opened by this user",
  ELOOP: "is a link that leads nowhere",
  ENOSPC: "cannot be written: the disk is full",
};

/** The real place of a path, which need not exist yet. */
async function realPlace(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) throw error;
    // Writing through a broken link would make its target, wherever that is.
    if (await lstat(path).catch(() => undefined))
      throw Object.assign(new Error("dangling link"), { code: "ELOOP" });
    return join(await realPlace(dirname(path)), basename(path));
  }
}

/** Gives `work` the real place of a path inside the root. Errors name the path as it was given, and no other. */
export async function confined<T>(
  given: string,
  { root, allowProtected }: FileOptions & { root: string },
  work: (path: string) => Promise<T>,
): Promise<T> {
  const refuse = (reason: string, cause?: unknown): never => {
    throw new Error(`${JSON.stringify(given)} ${reason}.`, { cause });
  };
  const base = await realpath(root).catch((cause: unknown) =>
    refuse("cannot be reached: the root folder does not exist", cause),
  );
  const partsBelow = (folder: string, path: string): string[] | undefined => {
    const way = relative(folder, path);
    return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : way.split(sep);
  };
  const check = (parts: string[] | undefined): void => {
    if (!parts) refuse("is outside the folder that tools may use");
    if (!allowProtected && parts?.some((part) => protectedName.test(part)))
      refuse("is protected: .gerbil, .git and .env files are off limits");
  };
  if (given.includes("\0")) refuse("is not a valid path");
  const named = resolve(root, given);
  check(partsBelow(root, named) ?? partsBelow(base, named));
  try {
    const real = await realPlace(named);
    check(partsBelow(base, real));
    return await work(real);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code) refuse(plainReasons[code] ?? `cannot be used (${code})`, error);
    throw error;
  }
}
