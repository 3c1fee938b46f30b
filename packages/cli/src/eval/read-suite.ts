import { basename } from "node:path";
import {
  at,
  examplesOf,
  isRecord,
  type Job,
  liveTools,
  lowerKeys,
  normaliseTools,
  readJob,
  type Suite,
} from "@gerbil/core/internal";
import { loadDefaultExport } from "@gerbil/node/internal";
import { readCases, readJobs } from "./read-cases.ts";
import { type Records, readRecords, recordsIn } from "./records.ts";

interface Reading {
  /** The tools of the cases and jobs that bring none. */
  projectTools(): Promise<readonly unknown[]>;
  /** The most cases and jobs that are taken from one file. */
  limit?: number;
  live?: boolean;
}

const isJob = ({ value }: Records["entries"][number]): boolean =>
  isRecord(value) && "say" in lowerKeys(value);

/** The cases and jobs of some files, each of which holds data or is a module that exports it. */
export async function readSuite(files: readonly string[], reading: Reading): Promise<Suite> {
  const suites: Suite[] = [];
  for (const file of files) suites.push(await readFile(file, reading));
  return { cases: suites.flatMap(({ cases }) => cases), jobs: suites.flatMap(({ jobs }) => jobs) };
}

async function readFile(path: string, { projectTools, limit, live }: Reading): Promise<Suite> {
  const records = /\.[cm]?[jt]s$/i.test(path) ? recordsIn(await loadDefaultExport(path)) : readRecords(path);
  const readLive = live
    ? liveTools(await projectTools(), (inputs) => normaliseTools(inputs, { runnable: true }))
    : undefined;
  const ofApps = readJobs(path, records, limit, readLive);
  if (ofApps) return { cases: [], jobs: ofApps };

  const entries = records.entries.slice(0, limit);
  const jobs: Job[] = [];
  for (const { line, value } of entries.filter(isJob)) {
    const { tools: own, ...entry } = lowerKeys(value as Record<string, unknown>);
    const declared = (own ?? records.tools ?? (await projectTools())) as unknown[];
    const id = `${basename(path)}:${line}`;
    at(`${path}:${line}`, () => {
      const job =
        readLive?.(declared)(entry, id) ??
        readJob(entry, id, normaliseTools(declared, { runnable: false }), declared);
      jobs.push({
        ...job,
        examples: examplesOf(
          records.examples,
          job.tools.map(({ tool }) => tool),
        ),
      });
    });
  }
  const turns = { ...records, entries: entries.filter((entry) => !isJob(entry)) };
  const hasOnlyJobs = jobs.length > 0 && turns.entries.length === 0;
  return { cases: hasOnlyJobs ? [] : await readCases(path, projectTools, limit, turns), jobs };
}
