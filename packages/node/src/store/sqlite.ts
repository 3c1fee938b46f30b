import { GerbilError } from "@gerbil/core";

type Value = string | number;

/** The part of `node:sqlite` in use. The types of Node 20 do not have it. */
export interface Database {
  exec(sql: string): void;
  prepare(sql: string): { all(...values: Value[]): unknown[] };
  close(): void;
}
type DatabaseClass = new (path: string, options?: { readOnly: boolean }) => Database;

let loaded: DatabaseClass | false | undefined;

function load(): DatabaseClass | false {
  const { emitWarning } = process;
  // Node 22 calls the module experimental as it loads. Loading is synchronous, so no other warning is lost.
  process.emitWarning = () => {};
  try {
    const { DatabaseSync } = process.getBuiltinModule("node:sqlite") as { DatabaseSync: DatabaseClass };
    const probe = new DatabaseSync(":memory:");
    // Node 22.13 to 22.15 have the module, but no FTS5.
    probe.exec("CREATE VIRTUAL TABLE probe USING fts5(text)");
    probe.close();
    return DatabaseSync;
  } catch {
    return false;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Whether this Node can run a SqliteStore. */
export function hasSqlite(): boolean {
  loaded ??= load();
  return loaded !== false;
}

export function requireSqlite(): DatabaseClass {
  if (hasSqlite()) return loaded as DatabaseClass;
  throw new GerbilError(
    "store_failed",
    `SqliteStore needs SQLite with FTS5, as in Node 22.16 or later, and Node ${process.versions.node} lacks it. Upgrade Node, or use a MemoryStore.`,
  );
}

const resultCodes: Record<number, "busy" | "damaged"> = {
  5: "busy", // SQLITE_BUSY
  11: "damaged", // SQLITE_CORRUPT
  15: "busy", // SQLITE_PROTOCOL
  26: "damaged", // SQLITE_NOTADB
};

/** What kind of failure SQLite reported. Undefined if the error is not SQLite's. */
export function sqliteFailure(error: unknown): "busy" | "damaged" | "other" | undefined {
  const code = (error as { errcode?: number } | undefined)?.errcode;
  return code === undefined ? undefined : (resultCodes[code & 0xff] ?? "other");
}

/** An open database that prepares each statement once. It never waits: a lock in the way is a `busy` failure. */
export class Connection {
  readonly #database: Database;
  readonly #statements = new Map<string, ReturnType<Database["prepare"]>>();

  constructor(path: string, readOnly = false) {
    this.#database = new (requireSqlite())(path, { readOnly });
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(...values) as Row[];
  }

  /** The first column of each row. */
  column<Cell>(sql: string, ...values: Value[]): Cell[] {
    return this.all<object>(sql, ...values).map((row) => Object.values(row)[0]);
  }

  transaction<T>(kind: "DEFERRED" | "IMMEDIATE", work: () => T): T {
    this.exec(`BEGIN ${kind}`);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } catch (error) {
      try {
        this.exec("ROLLBACK");
      } catch {
        // After some failures, such as a full disk, SQLite has rolled back already.
      }
      throw error;
    }
  }

  close(): void {
    this.#database.close();
  }
}
