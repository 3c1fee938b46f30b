import { readdirSync, readFileSync } from "node:fs";
import { type Passage, passagesOf } from "./passages.ts";

const root = new URL("../../../../", import.meta.url);
const pages = ["docs", "docs/api"].flatMap((folder) =>
  readdirSync(new URL(folder, root))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name}`),
);

/** The README and docs/. A build puts the value in this module's place; see manual.config.ts. */
export const manual: Passage[] = ["README.md", ...pages.sort()].flatMap((page) =>
  passagesOf(page, readFileSync(new URL(page, root), "utf8")),
);
