// The part of stores.ts that runs in Chromium.
import { IndexedDbStore } from "../packages/gpu/dist/index.js";
import { Connection } from "../packages/gpu/src/store/connection.ts";
import { addToIndex } from "../packages/gpu/src/store/search.ts";
import { artifactText, entriesPerRun, entry, measure } from "./store-workload.ts";

const batch = 2048;

/** Writes the records that the store would, but in batches: a flush to disk for each would take many minutes. */
async function fill(name: string, size: number): Promise<void> {
  const db = new Connection(name);
  for (let id = 1; id <= size; ) {
    await db.transaction(["runs", "entries", "artifacts", "postings", "totals"], "readwrite", async (tx) => {
      const artifacts: [number, string][] = [];
      do {
        const [run, position] = [Math.floor((id - 1) / entriesPerRun), (id - 1) % entriesPerRun];
        const content = artifactText(id - 1);
        const length = Math.min(entriesPerRun, size - id + 1);
        if (position === 0)
          tx.objectStore("runs").add({ id: `run ${run}`, agent: "default", status: "open", time: 0, length });
        tx.objectStore("entries").add(JSON.stringify(entry), [run + 1, position]);
        tx.objectStore("artifacts").add({ content, time: 0 });
        artifacts.push([id, content]);
      } while (++id <= size && id % batch !== 0);
      await addToIndex(tx, artifacts);
    });
  }
  await db.close();
}

Object.assign(globalThis, {
  async measureAt(size: number) {
    await fill(`${size}`, size);
    return measure(new IndexedDbStore(`${size}`));
  },
});
