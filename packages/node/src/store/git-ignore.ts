import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Keeps a store in `.gerbil/`, with its journals and locks, out of git. The tools and agents beside it stay in. */
export function gitIgnore(path: string): void {
  if (basename(dirname(path)).toLowerCase() !== ".gerbil") return;
  const file = join(dirname(path), ".gitignore");
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const present = text.split("\n").map((line) => line.trim());
  const name = basename(path).replace(/[\\*?[]/g, "\\$&");
  const missing = [`/${name}`, `/${name}-*`].filter((line) => !present.includes(line));
  if (missing.length === 0) return;
  const end = text.includes("\r\n") ? "\r\n" : "\n";
  appendFileSync(file, (text && !text.endsWith("\n") ? end : "") + missing.join(end) + end);
}
