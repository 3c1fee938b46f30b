import { parseSource } from "../source.ts";
import { manifestName } from "./storage.ts";

/** Gerbil's part of the browser's Cache Storage, or undefined where there is none or it is blocked. */
export async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open("gerbil-models");
  } catch {
    return undefined;
  }
}

function basesOf(model: string | URL): string[] {
  const { base, formerBase } = parseSource(model);
  return formerBase ? [base, formerBase] : [base];
}

/** Tells whether a model is cached in this browser, so that it would load without a download. */
export async function isInBrowserCache(model: string | URL): Promise<boolean> {
  const cache = await openCache();
  return (await Promise.all(basesOf(model).map((base) => cache?.match(base + manifestName)))).some(Boolean);
}

/** Deletes a model's files from this browser's cache. */
export async function removeFromBrowserCache(model: string | URL): Promise<void> {
  const cache = await openCache();
  for (const base of basesOf(model)) {
    await cache?.delete(base + manifestName);
    for (const request of (await cache?.keys()) ?? [])
      if (request.url.startsWith(base)) await cache?.delete(request);
  }
}
