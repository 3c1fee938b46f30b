import { createRequire } from "node:module";
import { join } from "node:path";
import * as core from "@gerbil/core";
import { untilAborted } from "@gerbil/core/internal";
import { createJiti } from "jiti";
import { cacheRoot } from "../models/cache.ts";
import type { SourceFile } from "./source-file.ts";

const loadSeconds = 30;
const own = createRequire(import.meta.url);

/** What a user's file can import without installing it. */
const provided: Record<string, () => unknown> = {
  gerbil: () => core,
  "@gerbil/core": () => core,
  zod: () => own("zod"),
  "zod/v3": () => own("zod/v3"),
  "zod/v4": () => own("zod/v4"),
};

/** Runs a user's file afresh, whatever its module system, and returns its exports. */
export async function runModule({ path, text }: SourceFile): Promise<unknown> {
  const virtualModules = {};
  // jiti's own cache folder may be a temporary one that other users can write to.
  const options = { moduleCache: false, fsCache: join(cacheRoot(), "compiled"), interopDefault: true };
  const jiti = createJiti(path, { ...options, virtualModules });
  for (const [name, get] of Object.entries(provided)) {
    if (!jiti.esmResolve(name, { try: true }))
      Object.defineProperty(virtualModules, name, { get, enumerable: true });
  }
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new Error(`It was still loading after ${loadSeconds} s.`)),
    loadSeconds * 1000,
  );
  try {
    const ext = /\.ts$/i.test(path) ? ".ts" : ".js";
    const running = jiti.evalModule(text, { filename: path, ext, async: true, forceTranspile: true });
    return await untilAborted(Promise.resolve(running), late.signal);
  } finally {
    clearTimeout(timer);
  }
}
