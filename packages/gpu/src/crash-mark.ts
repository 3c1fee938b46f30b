import { GerbilError } from "@gerbil/core";

// A load that takes too much memory kills the tab, and a browser may then reload it by itself. Session storage
// outlives that, so a mark that was never cleared tells of the crash.

/** Models whose crash this page has reported. To ask again after that is to ask on purpose. */
const reported = new Set<string>();
const loading = new Map<string, number>();

function mark(key: string, set?: boolean): boolean {
  try {
    if (set !== undefined) sessionStorage[set ? "setItem" : "removeItem"](key, "1");
    return sessionStorage.getItem(key) !== null;
  } catch {
    // Without storage there is no way to know.
    return false;
  }
}

/** Runs a model's load, unless the last one killed the tab and nobody has been told. */
export async function guardingTab<T>(
  { id, base }: { id: string; base: string },
  load: () => Promise<T>,
): Promise<T> {
  if (typeof document === "undefined") return load();
  const key = `gerbil:loading:${base}`;
  if (mark(key) && !loading.get(key) && !reported.has(key)) {
    reported.add(key);
    throw new GerbilError(
      "load_crashed",
      `The tab crashed while ${id} was loading, probably for lack of memory. Choose a smaller model, or load it again to retry.`,
    );
  }
  const clear = (): void => void mark(key, false);
  mark(key, true);
  loading.set(key, (loading.get(key) ?? 0) + 1);
  addEventListener("pagehide", clear);
  try {
    return await load();
  } finally {
    removeEventListener("pagehide", clear);
    loading.set(key, (loading.get(key) ?? 1) - 1);
    if (!loading.get(key)) clear();
  }
}
