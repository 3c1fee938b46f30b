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

/** Whether a model would load in this browser without a download. */
export async function isInBrowserCache(model: string | URL): Promise<boolean> {
  return (await (await openCache())?.match(parseSource(model).base + manifestName)) !== undefined;
}

/** Deletes a model's files from this browser. */
export async function removeFromBrowserCache(model: string | URL): Promise<void> {
  const { base } = parseSource(model);
  const cache = await openCache();
  await cache?.delete(base + manifestName);
  for (const request of (await cache?.keys()) ?? [])
    if (request.url.startsWith(base)) await cache?.delete(request);
}
