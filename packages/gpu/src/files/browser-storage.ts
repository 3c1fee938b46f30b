import { GerbilError } from "@gerbil/core";
import { env } from "@huggingface/transformers";
import { openCache } from "./browser-cache.ts";
import { hasRoom } from "./has-room.ts";
import { PrefixFiles, removePrefixes } from "./prefix-files.ts";
import type { Storage } from "./storage.ts";

/** transformers.js asks this host for its files, and is answered from storage. No request is ever sent to it. */
const mountHost = "https://models.invalid/";
const mounts: { base: string; storage: Storage; replacements: ReadonlyMap<string, Uint8Array> }[] = [];

function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
}

async function readMounted(url: string | URL): Promise<Response> {
  const [, index, ...path] = String(url).slice(mountHost.length).split("/");
  const mount = mounts[Number(index)];
  const bytes = mount?.replacements.get(path.join("/"));
  // A Response would copy bytes that it is given as they are.
  if (bytes) return new Response(streamOf(bytes), { headers: { "content-length": String(bytes.length) } });
  return (await mount?.storage.read(mount.base + path.join("/"))) ?? new Response(null, { status: 404 });
}

/** The browser's cache or, without one, memory. */
export async function browserStorage(cached: boolean): Promise<Storage> {
  const cache = cached ? await openCache() : undefined;
  const memory = new Map<string, ArrayBuffer>();
  const storage: Storage = {
    // The HTTP cache would only hold a second copy.
    fetch: (url, method) => fetch(url, { method, cache: "no-store" }),
    read: async (url) =>
      cache ? cache.match(url) : memory.has(url) ? new Response(memory.get(url)) : undefined,
    has: async (url) => (cache ? (await cache.keys(url)).length > 0 : memory.has(url)),
    async write(url, body) {
      if (!cache) return void memory.set(url, await new Response(body).arrayBuffer());
      await cache.put(url, new Response(body)).catch(async (cause: Error) => {
        await removePrefixes(cache);
        // A private window refuses a large file with an "internal error", and not for its quota.
        const message =
          "The browser's storage for this site is full, or takes no file of this size. Free some, or load the model again to run it without a cache.";
        throw new GerbilError("disk_full", message, { cause });
      });
    },
    async canKeep(sizes) {
      if (!cache) return false;
      if (await hasRoom(cache, sizes)) return true;
      return (await removePrefixes(cache)) && hasRoom(cache, sizes);
    },
    prefixes: cache && {
      open: (base, maxBytes) => new PrefixFiles(cache, base, maxBytes),
      remove: async (base) => void (await removePrefixes(cache, base)),
    },
    remove: async (url) => void (cache ? await cache.delete(url) : memory.delete(url)),
    mount(base, replacements) {
      Object.assign(env, {
        remoteHost: mountHost,
        remotePathTemplate: "{model}/",
        useBrowserCache: false,
        fetch: readMounted,
      });
      return `gerbil/${mounts.push({ base, storage, replacements }) - 1}`;
    },
  };
  return storage;
}
