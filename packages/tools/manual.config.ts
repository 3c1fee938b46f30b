import type { Rolldown } from "tsdown";
import { manual } from "./src/docs/manual.ts";

/** Builds the manual into the package, so that `gerbil_docs` needs no files and no network. */
export const inlineManual: Rolldown.Plugin = {
  name: "inline-manual",
  load: (id) =>
    /[\\/]docs[\\/]manual\.ts$/.test(id)
      ? `export const manual: unknown[] = ${JSON.stringify(manual)};`
      : null,
};
