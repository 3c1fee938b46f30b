import { type Artifact, GerbilError, type RunSummary, type StackEntry, type Store } from "@gerbil/core";
import {
  damagedRun,
  defaultSearchLimit,
  newArtifact,
  parseEntries,
  queryTerms,
  stackConflict,
  summaryAfter,
} from "@gerbil/core/internal";
import { Connection } from "./connection.ts";
import { fromJson, keysUnder, type Table, type Transaction } from "./format.ts";
import { isLocked, takeLock } from "./run-locks.ts";
import { addToIndex, bestArtifacts, removeFromIndex } from "./search.ts";

const runTables: Table[] = ["runs", "entries"];
const artifactTables: Table[] = ["artifacts", "postings", "totals"];

/** No artifact has the key 0. */
const artifactKey = (id: string): number => (/^[1-9]\d{0,14}$/.test(id) ? Number(id) : 0);

interface Cursor<Value> {
  primaryKey: number;
  value: Value;
  continue(): Promise<Cursor<Value> | null>;
}

/** The first records of a cursor that goes backwards, put in their own order. */
async function newest<Value>(first: Cursor<Value> | null, limit: number): Promise<[number, Value][]> {
  const records: [number, Value][] = [];
  for (let cursor = first; cursor && records.length < limit; cursor = await cursor.continue())
    records.push([cursor.primaryKey, cursor.value]);
  return records.reverse();
}

async function artifactAt(tx: Transaction, key: number): Promise<Artifact | undefined> {
  const stored = await tx.objectStore("artifacts").get(key);
  return stored && { ...stored, id: String(key) };
}

/** A store in the browser's IndexedDB. It survives a reload, and all tabs of a site share it. */
export class IndexedDbStore implements Store {
  readonly #name: string;
  readonly #db: Connection;

  /**
   * Creates a store in the database `name`, which defaults to "gerbil". The database is opened on first use,
   * so it is safe to create the store during server-side rendering.
   */
  constructor(name: string = "gerbil") {
    if (typeof name !== "string" || !name.trim())
      throw new GerbilError(
        "invalid_option",
        'An IndexedDbStore takes the name of a database, such as "gerbil".',
      );
    this.#name = name;
    this.#db = new Connection(name);
  }

  async append(runId: string, expectedLength: number, entry: StackEntry): Promise<void> {
    const json = JSON.stringify(entry);
    await this.#db.transaction(runTables, "readwrite", async (tx) => {
      const runs = tx.objectStore("runs");
      const before = await runs.index("id").get(runId);
      if ((before?.length ?? 0) !== expectedLength) throw stackConflict(runId);
      const run = await runs.put({
        ...before,
        ...summaryAfter(runId, before, entry),
        length: expectedLength + 1,
      });
      await tx.objectStore("entries").add(json, [run, expectedLength]);
    });
  }

  load(runId: string): Promise<StackEntry[]> {
    return this.#db.transaction(runTables, "readonly", async (tx) => {
      const run = await tx.objectStore("runs").index("id").get(runId);
      if (!run) return [];
      const entries = await tx.objectStore("entries").getAll(keysUnder(run.number as number));
      if (entries.length !== run.length) throw damagedRun(runId, "entries are missing");
      return parseEntries(runId, entries);
    });
  }

  listRuns({ status, limit = Infinity }: Parameters<Store["listRuns"]>[0] = {}): Promise<RunSummary[]> {
    return this.#db.transaction(["runs"], "readonly", async (tx) => {
      const runs = tx.objectStore("runs");
      const cursor = status ? runs.index("status").openCursor(status, "prev") : runs.openCursor(null, "prev");
      const found = await newest<RunSummary>(await cursor, limit);
      return found.map(([, { id, agent, status, time }]) => ({ id, agent, status, time }));
    });
  }

  deleteRun(runId: string): Promise<boolean> {
    return this.#db.transaction(runTables, "readwrite", async (tx) => {
      const run = await tx.objectStore("runs").index("id").getKey(runId);
      if (run === undefined) return false;
      await tx.objectStore("runs").delete(run);
      await tx.objectStore("entries").delete(keysUnder(run));
      return true;
    });
  }

  hold(runId: string): Promise<(() => Promise<void>) | undefined> {
    return takeLock(this.#lockName(runId)).catch((error) => Promise.reject(this.#db.explain(error)));
  }

  isHeld(runId: string): Promise<boolean> {
    return isLocked(this.#lockName(runId)).catch((error) => Promise.reject(this.#db.explain(error)));
  }

  getState(namespace: string, key: string): Promise<unknown> {
    return this.#db.transaction(["state"], "readonly", async (tx) =>
      this.#valueOf(await tx.objectStore("state").get([namespace, key])),
    );
  }

  updateState(namespace: string, key: string, change: (value: unknown) => unknown): Promise<void> {
    return this.#db.transaction(["state"], "readwrite", async (tx) => {
      const state = tx.objectStore("state");
      const json = JSON.stringify(change(this.#valueOf(await state.get([namespace, key]))));
      await (json === undefined ? state.delete([namespace, key]) : state.put(json, [namespace, key]));
    });
  }

  stateKeys(namespace: string): Promise<string[]> {
    return this.#db.transaction(["state"], "readonly", async (tx) =>
      (await tx.objectStore("state").getAllKeys(keysUnder(namespace))).map(([, key]) => key),
    );
  }

  async saveArtifact(given: Omit<Artifact, "id" | "time">): Promise<Artifact> {
    const artifact = newArtifact(given);
    return this.#db.transaction(artifactTables, "readwrite", async (tx) => {
      const key = await tx.objectStore("artifacts").add(artifact);
      await addToIndex(tx, [[key, artifact.content]]);
      return { ...artifact, id: String(key) };
    });
  }

  getArtifact(id: string): Promise<Artifact | undefined> {
    return this.#db.transaction(["artifacts"], "readonly", (tx) => artifactAt(tx, artifactKey(id)));
  }

  listArtifacts({ limit = Infinity }: { limit?: number } = {}): Promise<Artifact[]> {
    return this.#db.transaction(["artifacts"], "readonly", async (tx) => {
      const cursor = await tx.objectStore("artifacts").openCursor(null, "prev");
      return (await newest<Omit<Artifact, "id">>(cursor, limit)).map(([key, stored]) => ({
        ...stored,
        id: String(key),
      }));
    });
  }

  searchArtifacts(
    query: string,
    { limit = defaultSearchLimit }: { limit?: number } = {},
  ): Promise<Artifact[]> {
    return this.#db.transaction(artifactTables, "readonly", async (tx) => {
      for (const terms of queryTerms(query)) {
        const keys = await bestArtifacts(tx, terms, Math.max(0, limit));
        const found = await Promise.all(keys.map((key) => artifactAt(tx, key)));
        if (found.length > 0) return found.filter((artifact) => artifact !== undefined);
      }
      return [];
    });
  }

  deleteArtifact(id: string): Promise<boolean> {
    const key = artifactKey(id);
    return this.#db.transaction(artifactTables, "readwrite", async (tx) => {
      const stored = await tx.objectStore("artifacts").get(key);
      if (!stored) return false;
      await tx.objectStore("artifacts").delete(key);
      await removeFromIndex(tx, key, stored.content);
      return true;
    });
  }

  close(): Promise<void> {
    return this.#db.close();
  }

  #lockName(runId: string): string {
    return `gerbil-run:${JSON.stringify([this.#name, runId])}`;
  }

  #valueOf(json: string | undefined): unknown {
    return json === undefined ? undefined : fromJson(this.#name, json);
  }
}
