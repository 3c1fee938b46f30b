import { basename } from "node:path";
import {
  type AppTools,
  at,
  type Case,
  examplesOf,
  isRecord,
  type Job,
  lowerKeys,
  normaliseTools,
  readApps,
  readCase,
  type Tool,
} from "@gerbil/core/internal";
import { builtins, namedBuiltins } from "../builtins.ts";
import { bfclReader, isBfclRow } from "./bfcl.ts";
import { type Records, readRecords } from "./records.ts";

/** The checked cases of a file, at most its first `limit`. `projectTools` serve those that bring no tools, and a case's `with` adds built-in ones. */
export async function readCases(
  path: string,
  projectTools: () => Promise<readonly unknown[]>,
  limit?: number,
  { tools, examples, entries }: Records = readRecords(path),
): Promise<Case[]> {
  if (entries.length === 0) throw new Error(`${path} holds no cases.`);
  const fromBfcl = bfclReader(path);
  const normalise = (inputs: unknown): Tool[] => normaliseTools(inputs, { runnable: false });
  let common = tools === undefined ? undefined : at(path, () => normalise(tools));
  const cases: Case[] = [];
  for (const { line, value } of entries.slice(0, limit)) {
    const place = `${path}:${line}`;
    const entry = at(place, () => {
      if (!isRecord(value)) throw new Error("A case is an object with a prompt and calls.");
      return isBfclRow(value) ? fromBfcl(value) : lowerKeys(value);
    });
    if (entry.tools === undefined) common ??= normalise(await projectTools());
    const origin = { id: String(entry.id ?? `${basename(path)}:${line}`), file: basename(path) };
    const listed = at(place, () => (entry.tools === undefined ? (common as Tool[]) : normalise(entry.tools)));
    const added = at(place, () => namedBuiltins([entry.with ?? []].flat().map(String)));
    const own = added.length > 0 ? [...listed, ...normalise(await builtins(added))] : listed;
    cases.push({
      ...origin,
      ...at(place, () => readCase(entry, own, isBfclRow(value as Record<string, unknown>))),
      ...(examples !== undefined && { examples: at(path, () => examplesOf(examples, own)) }),
    });
  }
  return cases;
}

/** The first `limit` jobs of a file that holds `{ apps }`. Undefined for any other file. */
export function readJobs(
  path: string,
  { entries }: Records,
  limit?: number,
  live?: AppTools,
): Job[] | undefined {
  const { apps } = isRecord(entries[0]?.value) ? lowerKeys(entries[0].value) : {};
  return apps === undefined ? undefined : readApps(apps, path, live).slice(0, limit);
}
