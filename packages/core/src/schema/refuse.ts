import { GerbilError } from "../errors.ts";

/** Refuses a schema for what stands at `path`, a JSON Pointer. */
export function refuse(path: string, problem: string): never {
  throw new GerbilError("invalid_schema", `The schema${path === "#" ? "" : ` at ${path}`} ${problem}.`);
}
