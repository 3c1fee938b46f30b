import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { type FileOptions, protectedName } from "./confine.ts";

/** What the file tools may see of a folder, sorted by name. */
export async function entriesOf(folder: string, { allowProtected }: FileOptions): Promise<Dirent[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries
    .filter(({ name }) => allowProtected || !protectedName.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
