import { type Artifact, GerbilError, type RunSummary } from "@gerbil/core";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const version = 1;

/** Version 1, which is frozen. Every value is plain JSON. */
export interface Schema extends DBSchema {
  /** Numbered in the order in which they began. */
  runs: {
    key: number;
    value: RunSummary & { number?: number; length: number };
    indexes: { id: string; status: string };
  };
  entries: { key: [run: number, position: number]; value: string };
  state: { key: [namespace: string, key: string]; value: string };
  artifacts: { key: number; value: Omit<Artifact, "id"> };
  /** For each artifact of a block of ids that has the term: its id, how often it has it, and its number of terms. */
  postings: { key: [term: string, negatedBlock: number]; value: number[] };
  totals: { key: "artifacts"; value: { count: number; terms: number } };
}

export type Table = "runs" | "entries" | "state" | "artifacts" | "postings" | "totals";
export type Transaction<Mode extends IDBTransactionMode = "readonly"> = IDBPTransaction<
  Schema,
  Table[],
  Mode
>;

const tables: Table[] = ["artifacts", "entries", "postings", "runs", "state", "totals"];

/** All keys of two parts that have this first one. Arrays sort after numbers and strings. */
export function keysUnder(first: string | number): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}

export function damaged(name: string, sign: string, cause?: unknown): GerbilError {
  return new GerbilError(
    "store_damaged",
    `The IndexedDB database "${name}" is damaged or is not a Gerbil store: ${sign}. It was left as it is. Give the store another name, or delete that database.`,
    { cause },
  );
}

export function fromJson<T>(name: string, json: string): T {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw damaged(name, "a record is not JSON", cause);
  }
}

function createTables(db: IDBPDatabase<Schema>): void {
  const runs = db.createObjectStore("runs", { keyPath: "number", autoIncrement: true });
  runs.createIndex("id", "id", { unique: true });
  runs.createIndex("status", "status");
  db.createObjectStore("artifacts", { autoIncrement: true });
  for (const table of ["entries", "state", "postings", "totals"] as const) db.createObjectStore(table);
}

/** Opens or creates a store's database. `onClosed` is called when the browser or another page ends the connection. */
export async function openDatabase(name: string, onClosed: () => void): Promise<IDBPDatabase<Schema>> {
  if (!globalThis.indexedDB)
    throw new GerbilError(
      "store_failed",
      "IndexedDbStore needs IndexedDB, and there is none here. Use it in a browser, or use a SqliteStore or a MemoryStore.",
    );
  // Without a version, a new database gets version 1 and an existing one is never upgraded.
  const db: IDBPDatabase<Schema> = await openDB<Schema>(name, undefined, {
    upgrade: createTables,
    blocking() {
      db.close();
      onClosed();
    },
    terminated: onClosed,
  });
  if (db.version === version && [...db.objectStoreNames].join() === tables.join()) return db;
  db.close();
  if (db.version === version) throw damaged(name, "it has other object stores");
  throw new GerbilError(
    "store_newer",
    `The IndexedDB database "${name}" has version ${db.version}, and this Gerbil reads version ${version}. It was left as it is. Reload the page to get a newer Gerbil, or give the store another name.`,
  );
}
