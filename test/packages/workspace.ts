import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const read = (folder) => ({ folder, ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) });

/** Each manifest, with its `folder`. */
export const umbrella = read(root);
export const packages = readdirSync(join(root, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => read(join(root, "packages", name)));

/** A package's public entry points, one for each file that a condition leads to. */
export function entryPoints({ name, folder, exports }) {
  return Object.entries(exports)
    .filter(([path]) => !/^\.\/(internal|package\.json)/.test(path))
    .flatMap(([path, target]) =>
      Object.entries(typeof target === "string" ? { "": target } : target)
        .filter(([condition]) => condition !== "types")
        .map(([condition, file]) => ({
          specifier: name + path.slice(1),
          condition,
          file: join(folder, file),
        })),
    );
}
