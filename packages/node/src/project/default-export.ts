import { resolve } from "node:path";
import { Fault } from "./fault.ts";

/** Runs a user's JavaScript or TypeScript file as a tool file is run. An error names the file and the line. */
export async function loadDefaultExport(path: string): Promise<unknown> {
  const { loadModule } = await import("./run-module.ts");
  try {
    const { exports } = await loadModule(resolve(path));
    return Object(exports).default ?? exports;
  } catch (cause) {
    const { place, message } = Fault.at({ file: path, line: 1 }, cause);
    throw new Error(`${path}:${place.line}: ${message}`, { cause });
  }
}
