import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** Whether a flag's value names a file, where it could name a model or a format. */
export function isPath(value: unknown): value is string {
  return typeof value === "string" && existsSync(value);
}

/** A flag's value as it holds in any folder: a file's path is made absolute. */
export function anywhere<Value>(value: Value): Value | string {
  return isPath(value) ? resolve(value) : value;
}
