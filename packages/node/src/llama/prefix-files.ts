import { createHash, randomUUID } from "node:crypto";
import {
  appendFile,
  constants,
  type FileHandle,
  mkdir,
  open,
  readdir,
  rename,
  rm,
  stat,
  utimes,
} from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { LruCache, type PrefixCache, retryWhileBusy, type Sequence } from "@gerbil/core/internal";
import type { LlamaSequence } from "./sequence.ts";

/** Where the states of common prompt starts are kept, and in how much room. */
export interface PrefixSettings {
  folder: string;
  maxBytes: number;
}

const checksumBytes = 4;
const chunkBytes = 1 << 20;
const rememberedFiles = 1024;
const sightings = { slots: 4096, keyBytes: 8 };

/**
 * States as files that all processes share: llama.cpp's own, followed by a checksum, since it would load damaged
 * numbers without complaint. They only save time, so any failure is a miss.
 */
export class PrefixFiles implements PrefixCache {
  readonly #settings: PrefixSettings;
  readonly #identity: string;
  /** The inode and size with which each file passed its check. */
  readonly #checked = new LruCache<string, string>(rememberedFiles);
  /** Set once a state has proved too large or could not be written: the fewest tokens that are not worth trying. */
  #tooLong = Number.POSITIVE_INFINITY;

  /** `identity` names all that a state depends on besides its tokens. */
  constructor(settings: PrefixSettings, identity: string) {
    this.#settings = settings;
    this.#identity = identity;
  }

  async restore(sequence: Sequence, tokens: readonly number[]): Promise<void> {
    const path = this.#pathOf(tokens);
    const file = await stat(path).catch(() => undefined);
    if (!file) return;
    try {
      const version = `${file.ino} ${file.size} ${file.mtimeMs}`;
      if (this.#checked.get(path) !== version && !(await isWhole(path, file.size)))
        throw new Error("damaged");
      this.#checked.set(path, version);
      if (!(await (sequence as LlamaSequence).load(path))) return;
      if (sequence.tokens.join() !== tokens.join()) throw new Error("of other tokens");
    } catch {
      await sequence.rewind(0);
      await rm(path, { force: true }).catch(() => {});
      return;
    }
    // Many file systems do not note reads by themselves.
    await utimes(path, new Date(), file.mtimeMs / 1000).catch(() => {});
  }

  /** A table of keys in one file, each in the slot that it names, so that a one-shot command learns from the last. */
  async recurs(tokens: readonly number[]): Promise<boolean> {
    const key = this.#keyOf(tokens).subarray(0, sightings.keyBytes);
    const at = (key.readUint16LE() % sightings.slots) * sightings.keyBytes;
    let file: FileHandle | undefined;
    try {
      await this.#makeFolder();
      file = await open(join(this.#settings.folder, "seen"), constants.O_RDWR | constants.O_CREAT);
      const { buffer } = await file.read(Buffer.alloc(key.length), 0, key.length, at);
      await file.write(key, 0, key.length, at);
      return buffer.equals(key);
    } catch {
      return false;
    } finally {
      await file?.close().catch(() => {});
    }
  }

  async keep(sequence: Sequence): Promise<void> {
    const { maxBytes } = this.#settings;
    const { length } = sequence.tokens;
    if (length >= this.#tooLong) return;
    const path = this.#pathOf(sequence.tokens);
    const part = `${path}.${randomUUID()}.part`;
    try {
      await this.#makeFolder();
      if (!(await (sequence as LlamaSequence).save(part))) return;
      const { size } = await stat(part);
      if (size > maxBytes / 2) throw new Error("too large");
      await appendFile(part, await checksumOf(part, size));
      await retryWhileBusy(() => rename(part, path));
      await this.#trim();
    } catch {
      this.#tooLong = length;
      await rm(part, { force: true }).catch(() => {});
    }
  }

  /** Deletes the files that have gone unused the longest, what killed processes left among them. */
  async #trim(): Promise<void> {
    const { folder, maxBytes } = this.#settings;
    const files = await Promise.all(
      (await readdir(folder)).map(async (name) => {
        const file = await stat(join(folder, name)).catch(() => undefined);
        return { name, size: file?.size ?? 0, used: file?.atimeMs ?? 0 };
      }),
    );
    let total = 0;
    for (const { name, size } of files.sort((a, b) => b.used - a.used)) {
      total += size;
      if (total > maxBytes) await rm(join(folder, name), { force: true }).catch(() => {});
    }
  }

  /** System prompt can be private. */
  async #makeFolder(): Promise<void> {
    await mkdir(this.#settings.folder, { recursive: true, mode: 0o700 });
  }

  #keyOf(tokens: readonly number[]): Buffer {
    return createHash("sha256").update(this.#identity).update(Uint32Array.from(tokens)).digest();
  }

  #pathOf(tokens: readonly number[]): string {
    return join(this.#settings.folder, `${this.#keyOf(tokens).toString("hex")}.state`);
  }
}

async function isWhole(path: string, size: number): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file
    .read(Buffer.alloc(checksumBytes), 0, checksumBytes, Math.max(0, size - checksumBytes))
    .finally(() => file.close());
  return buffer.equals(await checksumOf(path, size - checksumBytes));
}

/** The CRC-32 of a file's first bytes. */
async function checksumOf(path: string, bytes: number): Promise<Buffer> {
  const file = await open(path);
  const chunk = Buffer.allocUnsafe(chunkBytes);
  let sum = 0;
  try {
    for (let at = 0; at < bytes; at += chunkBytes) {
      const { bytesRead } = await file.read(chunk, 0, Math.min(chunkBytes, bytes - at), at);
      sum = crc32(chunk.subarray(0, bytesRead), sum);
    }
  } finally {
    await file.close();
  }
  return Buffer.from(Uint32Array.of(sum).buffer);
}
