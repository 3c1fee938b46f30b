import type { Connection } from "./sqlite.ts";

/** Scoring is the slow part, so only this many of the newest artifacts are scored for each term, and for all at once. */
const candidatesPerTerm = 1000;

/** The ids of the artifacts that have any of the terms, by BM25 and then the newest. */
export function bestArtifacts(db: Connection, terms: string[], limit: number): number[] {
  const quoted = terms.map((term) => `"${term}"`);
  const candidates = [...new Set([...quoted, quoted.join(" AND ")])].flatMap((match) =>
    db
      .column<string>(
        `SELECT json_group_array(rowid) FROM
        (SELECT rowid FROM artifact_terms WHERE artifact_terms MATCH ? ORDER BY rowid DESC LIMIT ?)`,
        match,
        Math.max(limit, candidatesPerTerm),
      )
      .flatMap((ids): number[] => JSON.parse(ids)),
  );
  if (candidates.length === 0) return [];
  // The plus keeps SQLite from running the match again for every candidate.
  return db.column(
    `SELECT rowid FROM artifact_terms
      WHERE artifact_terms MATCH ? AND rowid >= CAST(? AS INTEGER) AND +rowid IN (SELECT value FROM json_each(?))
      ORDER BY bm25(artifact_terms), rowid DESC LIMIT ?`,
    quoted.join(" OR "),
    candidates.reduce((oldest, id) => Math.min(oldest, id)),
    JSON.stringify(candidates),
    limit,
  );
}
