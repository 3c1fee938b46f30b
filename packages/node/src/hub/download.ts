import { open, rename, rm } from "node:fs/promises";
import { GerbilError } from "@gerbil/core";
import { retryWhileBusy } from "@gerbil/core/internal";
import { hashFile, sizeOf } from "../models/disk.ts";
import { type HubClient, type HubFile, TransientError } from "./hub-client.ts";

/** Where a download grows. The name holds the hash, so bytes of an older upload are never continued. */
function partialPath(file: HubFile, target: string): string {
  return `${target}.${file.hash.value.replace(/\W/g, "").slice(0, 12)}.part`;
}

/** How many of a file's bytes are on disk already. */
export async function bytesPresent(file: HubFile, target: string): Promise<number> {
  return (await sizeOf(target)) ?? (await sizeOf(partialPath(file, target))) ?? 0;
}

/** Fetches a file, resuming an earlier try. `target` appears only when it is whole and verified. */
export async function download(
  hub: HubClient,
  file: HubFile,
  target: string,
  onBytes: (bytes: number) => void,
): Promise<void> {
  if (await isIntact(file, target)) return onBytes(file.size);
  await rm(target, { force: true });
  const partial = partialPath(file, target);
  // The first try may have continued damaged bytes, so a mismatch gets one more from the start.
  for (let tries = 0; tries < 2; tries++) {
    let received = 0;
    await hub.retrying(
      () =>
        appendRest(hub, file, partial, (bytes) => {
          received = bytes;
          onBytes(bytes);
        }),
      () => received,
    );
    if (await isIntact(file, partial)) return retryWhileBusy(() => rename(partial, target));
    await rm(partial, { force: true });
  }
  throw new GerbilError(
    "model_corrupt",
    `${file.path} arrived twice with a wrong checksum, and was deleted. Check any proxy or mirror in between, then try again.`,
  );
}

async function isIntact({ size, hash }: HubFile, path: string): Promise<boolean> {
  if ((await sizeOf(path)) !== size) return false;
  return (
    hash.value ===
    (await (hash.algorithm === "sha256" ? hashFile(path) : hashFile(path, "sha1", `blob ${size}\0`)))
  );
}

async function appendRest(
  hub: HubClient,
  file: HubFile,
  path: string,
  onBytes: (bytes: number) => void,
): Promise<void> {
  const present = await sizeOf(path);
  if (present !== undefined && present >= file.size) return;
  const response = await hub.open(file.path, present ?? 0);
  let bytes = response.status === 206 ? (present ?? 0) : 0;
  const output = await open(path, bytes > 0 ? "a" : "w");
  const reader = response.body?.getReader();
  try {
    while (bytes <= file.size) {
      const chunk = await reader?.read().catch((cause: unknown) => {
        throw new TransientError("the connection broke", { cause });
      });
      if (!chunk?.value) break;
      await output.appendFile(chunk.value);
      bytes += chunk.value.length;
      onBytes(Math.min(bytes, file.size));
    }
    await output.sync();
  } finally {
    await reader?.cancel().catch(() => {});
    await output.close();
  }
  if (bytes < file.size) throw new TransientError("the file ended early");
}
