import { existsSync } from "node:fs";
import { resolve } from "node:path";
import {
  type Artifact,
  GerbilError,
  MemoryStore,
  type RunSummary,
  type StackEntry,
  type Store,
} from "@gerbil/core";
import {
  artifactTerms,
  damagedRun,
  defaultSearchLimit,
  newArtifact,
  parseEntries,
  queryTerms,
  stackConflict,
  summaryAfter,
} from "@gerbil/core/internal";
import { fromColumn, fromJson, toColumn } from "./format.ts";
import { lockFile, sweepLock, takeLock } from "./run-locks.ts";
import { bestArtifacts } from "./search.ts";
import type { Connection } from "./sqlite.ts";
import { inMemory, StoreFile } from "./store-file.ts";

type RunRow = RunSummary & { number: number; length: number };

/** A run whose id is damaged is listed by the column's own text, and is found by it. */
const findRun = (db: Connection, id: string): RunRow | undefined =>
  db
    .all<RunRow>("SELECT * FROM runs WHERE id IN (?, ?)", toColumn(id), String(id))
    .find((row) => fromColumn(row.id) === String(id));
/** No row has the id 0. */
const rowId = (id: string): number => (/^[1-9]\d{0,14}$/.test(id) ? Number(id) : 0);
/** SQLite takes only a whole number, and reads a negative one as no limit. */
const rowCount = (limit = Infinity): number => Math.min(Math.max(Math.trunc(limit) || 0, 0), 2 ** 31 - 1);

/** A store in one SQLite file, which several processes may share. It needs Node 22.16 or later. */
export class SqliteStore implements Store {
  readonly #path: string;
  readonly #file: StoreFile;
  /** Keeps the holds of a database in memory, which nobody else can reach. */
  readonly #ownHolds: Store | undefined;

  /**
   * Creates a store in the file at `path`, which defaults to `.gerbil/store.db`. The file is opened on first
   * use and created on the first write. The path `":memory:"` uses no file.
   */
  constructor(path: string = ".gerbil/store.db") {
    if (typeof path !== "string" || !path.trim() || path.includes("\0"))
      throw new GerbilError(
        "invalid_option",
        'A SqliteStore takes the path of a file, such as ".gerbil/store.db".',
      );
    this.#path = path === inMemory ? path : resolve(path);
    this.#file = new StoreFile(this.#path);
    this.#ownHolds = path === inMemory ? new MemoryStore() : undefined;
  }

  async append(runId: string, expectedLength: number, entry: StackEntry): Promise<void> {
    const json = JSON.stringify(entry);
    await this.#file.write((db) => {
      const before = findRun(db, runId);
      if ((before?.length ?? 0) !== expectedLength) throw stackConflict(runId);
      const { agent, status, time } = summaryAfter(runId, before, entry);
      const [run] = db.column<number>(
        `INSERT INTO runs (id, agent, status, time, length) VALUES (?, ?, ?, ?, 1)
          ON CONFLICT (id) DO UPDATE SET status = excluded.status, length = length + 1 RETURNING number`,
        toColumn(runId),
        toColumn(agent),
        status,
        time,
      );
      db.all("INSERT INTO entries VALUES (?, ?, ?)", run as number, expectedLength, json);
    });
  }

  async load(runId: string): Promise<StackEntry[]> {
    const entries = await this.#file.read((db) => {
      const run = findRun(db, runId);
      if (!run) return [];
      const rows = db.all<{ position: number; json: string }>(
        "SELECT position, json FROM entries WHERE run = ? ORDER BY position",
        run.number,
      );
      if (rows.length !== run.length || rows.some(({ position }, index) => position !== index))
        throw damagedRun(runId, "entries are missing");
      return parseEntries(
        runId,
        rows.map(({ json }) => json),
      );
    });
    return entries ?? [];
  }

  async listRuns({ status, limit }: Parameters<Store["listRuns"]>[0] = {}): Promise<RunSummary[]> {
    const rows = await this.#file.read((db) =>
      db.all<RunSummary>(
        `SELECT id, agent, status, time FROM runs ${status ? "WHERE status = ?" : ""} ORDER BY number DESC LIMIT ?`,
        ...(status ? [status] : []),
        rowCount(limit),
      ),
    );
    return (rows ?? []).reverse().map((row) => ({
      ...row,
      id: fromColumn(row.id),
      agent: fromColumn(row.agent),
    }));
  }

  async deleteRun(runId: string): Promise<boolean> {
    return !!(await this.#file.remove((db) => {
      const run = findRun(db, runId)?.number;
      if (run === undefined) return false;
      db.all("DELETE FROM runs WHERE number = ?", run);
      return db.all("DELETE FROM entries WHERE run = ?", run);
    }));
  }

  async hold(runId: string): Promise<(() => Promise<void>) | undefined> {
    if (this.#ownHolds) return this.#ownHolds.hold(runId);
    return this.#file.inTurn(() => {
      this.#file.writable();
      const file = lockFile(this.#path, runId);
      const release = takeLock(file);
      if (!release) return undefined;
      return async () => {
        // In turn, so that the next holder finds all that this one wrote.
        await this.#file.inTurn(release);
        // A lock file that stays behind holds nothing.
        await this.#file.inTurn(() => sweepLock(file)).catch(() => {});
      };
    });
  }

  async isHeld(runId: string): Promise<boolean> {
    if (this.#ownHolds) return this.#ownHolds.isHeld(runId);
    return this.#file.inTurn(() => existsSync(this.#path) && sweepLock(lockFile(this.#path, runId)));
  }

  getState(namespace: string, key: string): Promise<unknown> {
    return this.#file.read((db) => this.#valueOf(db, namespace, key));
  }

  updateState(namespace: string, key: string, change: (value: unknown) => unknown): Promise<void> {
    return this.#file.write((db) => {
      const json = JSON.stringify(change(this.#valueOf(db, namespace, key)));
      const names = [namespace, key].map(toColumn);
      if (json === undefined) db.all("DELETE FROM state WHERE namespace = ? AND key = ?", ...names);
      else db.all("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", ...names, json);
    });
  }

  async stateKeys(namespace: string): Promise<string[]> {
    const keys = await this.#file.read((db) =>
      db.column<string>("SELECT key FROM state WHERE namespace = ?", toColumn(namespace)),
    );
    return keys?.map((key) => fromColumn(key)) ?? [];
  }

  async saveArtifact(given: Omit<Artifact, "id" | "time">): Promise<Artifact> {
    const artifact = newArtifact(given);
    const terms = artifactTerms(artifact.content).join(" ");
    return this.#file.write((db) => {
      const [id] = db.column(
        "INSERT INTO artifacts (json) VALUES (?) RETURNING id",
        JSON.stringify(artifact),
      );
      db.all("INSERT INTO artifact_terms (rowid, terms) VALUES (last_insert_rowid(), ?)", terms);
      return { ...artifact, id: String(id) };
    });
  }

  getArtifact(id: string): Promise<Artifact | undefined> {
    return this.#file.read((db) => this.#artifacts(db, "WHERE id = ?", rowId(id))[0]);
  }

  async listArtifacts({ limit }: { limit?: number } = {}): Promise<Artifact[]> {
    const newest = await this.#file.read((db) =>
      this.#artifacts(db, "ORDER BY id DESC LIMIT ?", rowCount(limit)),
    );
    return newest?.reverse() ?? [];
  }

  async searchArtifacts(
    query: string,
    { limit = defaultSearchLimit }: { limit?: number } = {},
  ): Promise<Artifact[]> {
    const found = await this.#file.read((db) => {
      for (const terms of queryTerms(query)) {
        const ids = bestArtifacts(db, terms, rowCount(limit));
        if (ids.length > 0) return ids.flatMap((id) => this.#artifacts(db, "WHERE id = ?", id));
      }
      return [];
    });
    return found ?? [];
  }

  async deleteArtifact(id: string): Promise<boolean> {
    return !!(await this.#file.remove(
      (db) =>
        db.all("DELETE FROM artifacts WHERE id = ? RETURNING id", rowId(id)).length > 0 &&
        db.all("DELETE FROM artifact_terms WHERE rowid = CAST(? AS INTEGER)", rowId(id)),
    ));
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  #valueOf(db: Connection, namespace: string, key: string): unknown {
    const [json] = db.column<string>(
      "SELECT json FROM state WHERE namespace = ? AND key = ?",
      toColumn(namespace),
      toColumn(key),
    );
    return json === undefined ? undefined : fromJson(this.#path, json);
  }

  #artifacts(db: Connection, clause: string, value: number): Artifact[] {
    return db
      .all<{ id: number; json: string }>(`SELECT id, json FROM artifacts ${clause}`, value)
      .map(({ id, json }) => ({ ...fromJson<Omit<Artifact, "id">>(this.#path, json), id: String(id) }));
  }
}
