import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";

const sourceName = /\.(?:[cm]?[jt]s|ya?ml)$|^mcp\.json$/i;

/**
 * A text that changes when a source file under `folder` does. Asking again and again works where a watcher does not:
 * for a folder that is not there yet, a file that an editor replaces, a link, and a mounted volume.
 */
export async function projectStamp(folder: string): Promise<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const stamps = entries.map(async (entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return "";
    if (entry.isDirectory()) return projectStamp(path);
    const file = sourceName.test(entry.name) && (await stat(path).catch(() => undefined));
    return file ? `${path} ${file.mtimeMs} ${file.size}\n` : "";
  });
  return (await Promise.all(stamps)).join("");
}
