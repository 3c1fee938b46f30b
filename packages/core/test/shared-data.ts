import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const shared = process.env.GERBIL_SHARED ?? fileURLToPath(new URL("../../../../shared", import.meta.url));

/** A folder of public test data beside the repository, or undefined, with a message, if it is absent. */
export function sharedFolder(name) {
  const folder = join(shared, name);
  if (existsSync(folder)) return folder;
  console.warn(`Skipping the tests on ${name}: ${folder} is absent. GERBIL_SHARED names another place.`);
  return undefined;
}
