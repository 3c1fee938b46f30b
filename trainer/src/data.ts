import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type App, type Output, readApps } from "./chats.ts";
import { type Point, pointsOf } from "./points.ts";

export const dataFolder: string = join(import.meta.dirname, "..", "data");

/** One line of a file in data/recorded: what a model wrote at a point of a chat, or for a plain prompt. */
export interface Recording {
  key: string;
  outputs: Output[];
}

/** Names a point by its conversation in the first wordings, so that a recording lapses when its chat is edited. */
export function keyOf(app: App, { messages }: Point): string {
  const text = JSON.stringify([app.name, messages.map(({ content }) => content)]);
  return createHash("sha256").update(text).digest("base64url").slice(0, 10);
}

export function readLines<T>(file: string): T[] {
  return readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line) => (line.trim() ? (JSON.parse(line) as T) : []));
}

function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : [])).sort();
}

/** The applications of one split, with what these files have recorded at each point. */
export function readSplit(
  data: string,
  split: string,
  recordings: readonly string[] = filesIn(join(data, "recorded")),
): App[] {
  const recorded = Map.groupBy(recordings.flatMap(readLines<Recording>), ({ key }) => key);
  const apps = existsSync(join(data, split)) ? readApps(join(data, split)) : [];
  for (const app of apps)
    for (const point of app.chats.flatMap((chat) => pointsOf(chat)))
      point.holder.recorded = recorded.get(keyOf(app, point))?.flatMap(({ outputs }) => outputs);
  return apps;
}

/** The items of one part, which is written as "0/2" or "1/2". */
export function partOf<T>(items: readonly T[], part = "0/1"): T[] {
  const [index, count] = part.split("/").map(Number) as [number, number];
  if (!(index >= 0 && index < count)) throw new Error(`A part is written as 0/2 or 1/2, not as ${part}.`);
  return items.filter((_, at) => at % count === index);
}

/** Identifies the content of the data. */
export function digestOf(data: string): string {
  const hash = createHash("sha256");
  for (const file of filesIn(data).filter((name) => !name.endsWith(".md"))) hash.update(readFileSync(file));
  return hash.digest("hex");
}
