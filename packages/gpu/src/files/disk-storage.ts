import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { GerbilError } from "@gerbil/core";
import { retryWhileBusy } from "@gerbil/core/internal";
import { env } from "@huggingface/transformers";
import envPaths from "env-paths";
import { hubUrl } from "../source.ts";
import type { Storage } from "./storage.ts";

/** The per-user cache. A folder on disk is read where it is. */
export function diskStorage(cacheDir: string | undefined): Storage {
  const root = resolve(
    cacheDir || process.env.GERBIL_CACHE_DIR || envPaths("gerbil", { suffix: "" }).cache,
    "onnx",
  );
  const pathOf = (url: string): string => {
    const { protocol, host, pathname } = new URL(url);
    return protocol === "file:"
      ? resolve(fileURLToPath(url))
      : join(root, ...`${host}${pathname}`.split("/").map((part) => part.replace(/[^\w.%-]/g, "_")));
  };
  const token = process.env.HF_TOKEN?.trim();
  return {
    async fetch(url, method) {
      if (token && url.startsWith(hubUrl())) {
        const response = await fetch(url, { method, headers: { authorization: `Bearer ${token}` } });
        // The hub answers a token that has expired with 401, even for a public repository.
        if (response.status !== 401) return response;
        await response.body?.cancel();
      }
      return fetch(url, { method });
    },
    read: async (url) => (existsSync(pathOf(url)) ? new Response(await readFile(pathOf(url))) : undefined),
    has: async (url) => existsSync(pathOf(url)),
    async write(url, body) {
      const path = pathOf(url);
      const draft = `${path}.${randomUUID()}.part`;
      try {
        await mkdir(dirname(path), { recursive: true });
        await writeFile(draft, body as string | AsyncIterable<Uint8Array>);
        await retryWhileBusy(() => rename(draft, path));
      } catch (cause) {
        if ((cause as NodeJS.ErrnoException).code !== "ENOSPC") throw cause;
        throw new GerbilError(
          "disk_full",
          `The disk that holds ${root} is full. Free some space, or set another cacheDir.`,
          { cause },
        );
      } finally {
        await rm(draft, { force: true });
      }
    },
    remove: (url) => rm(pathOf(url), { force: true }),
    mount(base) {
      Object.assign(env, { allowRemoteModels: false, useFSCache: false });
      return pathOf(base);
    },
  };
}
