import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "tsdown";

const packageFolder = /^(?!\0).*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Writes the licences of the libraries in a bundle beside it, since they must go wherever their code goes. */
export const bundledLicences: Rolldown.Plugin = {
  name: "bundled-licences",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk") continue;
      const folders = new Set(file.moduleIds.flatMap((id) => packageFolder.exec(id)?.[0] ?? []));
      if (folders.size === 0) continue;
      const source = `${[...folders].map(notice).sort().join("\n\n---\n\n")}\n`;
      this.emitFile({ type: "asset", fileName: `${file.fileName}.LICENSE.txt`, source });
    }
  },
};
