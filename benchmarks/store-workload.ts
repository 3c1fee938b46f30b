// What stores.ts puts in a store and times there. It runs in Node and in a page.
import type { StackEntry, Store } from "../packages/core/dist/index.js";

export const entriesPerRun = 100;
export const entry = {
  kind: "input",
  messages: [{ role: "user", content: "Note this. ".repeat(20) }],
} as StackEntry;

const vocabulary = 20_000;
const wordsPerArtifact = 12;
const repeats = 41;

const word = (rank: number): string => `w${rank}`;

/** The same text for the same number. The word of rank r has a frequency near 1/r, as in a language. */
export function artifactText(number: number): string {
  let seed = Math.imul(number + 1, 0x9e3779b1);
  return Array.from({ length: wordsPerArtifact }, () => {
    seed = (Math.imul(seed ^ (seed >>> 15), 1_664_525) + 1_013_904_223) >>> 0;
    return word(Math.floor(vocabulary ** (seed / 2 ** 32)));
  }).join(" ");
}

export async function fill(store: Store, size: number): Promise<void> {
  for (let number = 0; number < size; number++) {
    await store.append(`run ${Math.floor(number / entriesPerRun)}`, number % entriesPerRun, entry);
    await store.saveArtifact({ content: artifactText(number) });
  }
}

/** The median milliseconds of each operation. */
export async function measure(store: Store): Promise<Record<string, number>> {
  const search = async (...ranks: number[]) => {
    if ((await store.searchArtifacts(ranks.map(word).join(" "))).length === 0)
      throw new Error("Nothing was found.");
  };
  const rareRank = Math.max(...artifactText(0).slice(1).split(" w").map(Number));
  const operations: Record<string, (repeat: number) => Promise<unknown>> = {
    append: (repeat) => store.append("timed", repeat, entry),
    "list 20 runs": () => store.listRuns({ limit: 20 }),
    "search, rare word": () => search(rareRank),
    "search, common word": () => search(1),
    "search, sentence": () => search(1, 3, 10, 40, 150, 600, 2500, rareRank),
    "save an artifact": (repeat) => store.saveArtifact({ content: artifactText(-2 - repeat) }),
  };
  const medians: Record<string, number> = {};
  for (const [name, operation] of Object.entries(operations)) {
    const times: number[] = [];
    for (let repeat = 0; repeat < repeats; repeat++) {
      const start = performance.now();
      await operation(repeat);
      times.push(performance.now() - start);
    }
    medians[name] = times.sort((a, b) => a - b)[repeats >> 1] as number;
  }
  return medians;
}
