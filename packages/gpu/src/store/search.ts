import { artifactTerms } from "@gerbil/core/internal";
import { keysUnder, type Transaction } from "./format.ts";

/** Part of the format. A request costs far more than its bytes, so one record has a term's postings for many ids. */
const idsPerBlock = 2048;
const blocksPerRead = 8;
/** Of a more common term, only about this many of the newest postings are read. */
const postingsPerTerm = 10_000;
/** BM25's usual constants. */
const saturation = 1.2;
const lengthWeight = 0.75;

/** Negated, because IndexedDB reads many records at once only in ascending order, and the newest must come first. */
const blockOf = (id: number): number => 0 - Math.floor(id / idsPerBlock);

async function changeTotals(tx: Transaction<"readwrite">, count: number, terms: number): Promise<void> {
  const totals = tx.objectStore("totals");
  const before = (await totals.get("artifacts")) ?? { count: 0, terms: 0 };
  await totals.put({ count: before.count + count, terms: before.terms + terms }, "artifacts");
}

async function changePostings(
  tx: Transaction<"readwrite">,
  key: [string, number],
  change: (postings: number[]) => number[],
): Promise<void> {
  const table = tx.objectStore("postings");
  const postings = change((await table.get(key)) ?? []);
  await (postings.length > 0 ? table.put(postings, key) : table.delete(key));
}

export async function addToIndex(
  tx: Transaction<"readwrite">,
  artifacts: [id: number, content: string][],
): Promise<void> {
  const added = new Map<string, { key: [string, number]; postings: number[] }>();
  let total = 0;
  for (const [id, content] of artifacts) {
    const terms = artifactTerms(content);
    total += terms.length;
    const counts = new Map<string, number>();
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const [term, count] of counts) {
      const key: [string, number] = [term, blockOf(id)];
      const record = added.get(key.join()) ?? { key, postings: [] };
      record.postings.push(id, count, terms.length);
      added.set(key.join(), record);
    }
  }
  await Promise.all([
    changeTotals(tx, artifacts.length, total),
    ...[...added.values()].map(({ key, postings }) => changePostings(tx, key, (old) => old.concat(postings))),
  ]);
}

export async function removeFromIndex(
  tx: Transaction<"readwrite">,
  id: number,
  content: string,
): Promise<void> {
  const terms = artifactTerms(content);
  const without = (postings: number[]) => postings.filter((_, at) => postings[at - (at % 3)] !== id);
  await Promise.all([
    changeTotals(tx, -1, -terms.length),
    ...[...new Set(terms)].map((term) => changePostings(tx, [term, blockOf(id)], without)),
  ]);
}

/** A term's newest blocks, and the share of all artifacts that have it. */
async function readTerm(tx: Transaction, term: string, count: number, wanted: number) {
  const blocks: number[][] = [];
  let found = 0;
  for (let range = keysUnder(term); ; ) {
    const page = await tx.objectStore("postings").getAll(range, blocksPerRead);
    blocks.push(...page);
    for (const block of page) found += block.length / 3;
    const oldest = page[blocksPerRead - 1]?.[0];
    if (oldest === undefined) return { blocks, share: found / count };
    // The ids that were passed stand for the rest.
    if (found >= wanted)
      return { blocks, share: found / Math.min(count, (blocks[0]?.at(-3) ?? 0) - oldest + 1) };
    range = IDBKeyRange.bound([term, blockOf(oldest)], [term, []], true);
  }
}

/** The ids of the artifacts that have any of the terms, by BM25 and then the newest. */
export async function bestArtifacts(tx: Transaction, terms: string[], limit: number): Promise<number[]> {
  const totals = await tx.objectStore("totals").get("artifacts");
  if (!totals?.count) return [];
  const { count } = totals;
  const wanted = Math.max(limit, postingsPerTerm);
  const scores = new Map<number, number>();
  for (const { blocks, share } of await Promise.all(terms.map((term) => readTerm(tx, term, count, wanted)))) {
    const rarity = Math.log((count + 1) / (share * count + 0.5));
    for (const block of blocks) {
      for (let at = 0; at < block.length; at += 3) {
        const [id, times, length] = block.slice(at, at + 3) as [number, number, number];
        const damping = saturation * (1 - lengthWeight + (lengthWeight * length * count) / totals.terms);
        scores.set(id, (scores.get(id) ?? 0) + (rarity * times) / (times + damping));
      }
    }
  }
  const least = Float64Array.from(scores.values()).sort()[scores.size - limit] ?? -Infinity;
  const best: [number, number][] = [];
  for (const scored of scores) if (scored[1] >= least) best.push(scored);
  return best
    .sort(([a, aScore], [b, bScore]) => bScore - aScore || b - a)
    .slice(0, limit)
    .map(([id]) => id);
}
