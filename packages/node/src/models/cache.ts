import { statSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { GerbilError } from "@gerbil/core";
import { retryWhileBusy } from "@gerbil/core/internal";
import envPaths from "env-paths";
import { explainDiskError, hashFile, sizeOf } from "./disk.ts";
import { withLock } from "./lock.ts";

export interface CachedFile {
  name: string;
  size: number;
  sha256: string;
}

/** `model.json`. It is written last, so a folder without it is unfinished. */
export interface Manifest {
  version: 1;
  id: string;
  /** llama.cpp is given the first. */
  files: CachedFile[];
  /** For a converted folder or a merge: changes when any file that it was made from does. */
  fingerprint?: string;
}

const manifestName = "model.json";
const refusalMs = 24 * 3600_000;

export function cacheRoot(cacheDir?: string): string {
  return resolve(cacheDir || process.env.GERBIL_CACHE_DIR || envPaths("gerbil", { suffix: "" }).cache);
}

/** The per-user folder of models, one subfolder each. */
export class ModelCache {
  readonly #root: string;

  constructor(cacheDir?: string) {
    this.#root = join(cacheRoot(cacheDir), "models");
  }

  folder(key: string): string {
    return join(this.#root, key);
  }

  async keys(): Promise<string[]> {
    const entries = await readdir(this.#root, { withFileTypes: true }).catch(() => []);
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  }

  /** The manifest of a finished model whose files all have their size and, with `verify`, their hash. */
  async read(key: string, { verify = false }: { verify?: boolean } = {}): Promise<Manifest | undefined> {
    const manifest: Manifest | undefined = await readFile(join(this.folder(key), manifestName), "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
    if (manifest && manifest.version > 1) {
      throw new GerbilError(
        "cache_unusable",
        `${this.folder(key)} was written by a newer Gerbil. Upgrade, or remove that model.`,
      );
    }
    const isSound =
      typeof manifest?.id === "string" &&
      Array.isArray(manifest.files) &&
      manifest.files.every((file) => typeof file?.name === "string" && typeof file.size === "number");
    if (!isSound || manifest.files.length === 0) return undefined;
    for (const { name, size, sha256 } of manifest.files) {
      const path = join(this.folder(key), name);
      if ((await sizeOf(path)) !== size || (verify && (await hashFile(path)) !== sha256)) return undefined;
    }
    return manifest;
  }

  /** Marks a model as finished, and clears all else from its folder. */
  async commit(key: string, manifest: Manifest): Promise<void> {
    const folder = this.folder(key);
    const draft = join(folder, `${manifestName}.part`);
    await writeFile(draft, JSON.stringify(manifest, null, 2));
    await retryWhileBusy(() => rename(draft, join(folder, manifestName)));
    const kept = new Set([manifestName, ...manifest.files.map(({ name }) => name)]);
    for (const name of await readdir(folder)) {
      if (!kept.has(name)) await rm(join(folder, name), { recursive: true, force: true });
    }
  }

  /** Runs `work` as the only process that changes this model's folder. */
  async exclusively<T>(
    key: string,
    options: Parameters<typeof withLock>[1],
    work: () => Promise<T>,
  ): Promise<T> {
    try {
      await mkdir(this.#root, { recursive: true });
      return await withLock(`${this.folder(key)}.lock`, options, work);
    } catch (error) {
      throw explainDiskError(error, this.#root);
    }
  }

  /** Whether the hub has refused the default model within the last day, so that it is not asked again yet. */
  get defaultRefused(): boolean {
    try {
      return Math.abs(Date.now() - statSync(this.#refusalMarker).mtimeMs) < refusalMs;
    } catch {
      return false;
    }
  }

  /** The marker only saves a request, so a cache that cannot be written does without it. */
  async setDefaultRefused(refused: boolean): Promise<void> {
    await (refused ? writeFile(this.#refusalMarker, "") : rm(this.#refusalMarker, { force: true })).catch(
      () => {},
    );
  }

  get #refusalMarker(): string {
    return join(this.#root, "default-refused");
  }
}
