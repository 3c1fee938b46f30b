import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat, statfs } from "node:fs/promises";
import { GerbilError } from "@gerbil/core";

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6).toLocaleString("en")} MB`;
}

/** A file's size, or undefined if there is none. */
export async function sizeOf(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.size;
}

export async function hashFile(path: string, algorithm = "sha256", prefix = ""): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}

const elsewhere = "or set GERBIL_CACHE_DIR to another folder";

export async function requireSpace(folder: string, bytes: number): Promise<void> {
  const disk = await statfs(folder).catch(() => undefined);
  const free = disk?.blocks ? disk.bavail * disk.bsize : Number.POSITIVE_INFINITY;
  if (free >= bytes) return;
  throw new GerbilError(
    "disk_full",
    `The model needs ${megabytes(bytes)} in ${folder}, and ${megabytes(free)} are free. Free some space, ${elsewhere}.`,
  );
}

/** A file system's error as advice. Any other error is returned as it is. */
export function explainDiskError(error: unknown, folder: string): unknown {
  const code = (error as NodeJS.ErrnoException | undefined)?.code ?? "";
  if (["ENOSPC", "EDQUOT", "EFBIG"].includes(code)) {
    const message = `The disk that holds ${folder} is full. Free some space and the download will resume, ${elsewhere}.`;
    return new GerbilError("disk_full", message, { cause: error });
  }
  if (["EACCES", "EPERM", "EROFS", "ENOTDIR", "EEXIST"].includes(code)) {
    const message = `The cache in ${folder} cannot be used (${(error as Error).message}). Fix that, ${elsewhere}.`;
    return new GerbilError("cache_unusable", message, { cause: error });
  }
  return error;
}
