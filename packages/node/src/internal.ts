// For Gerbil's own packages, which are released together. Any release may change these names.
export { readTextFile } from "./project/text-file.ts";
export { hasSqlite } from "./store/sqlite.ts";
