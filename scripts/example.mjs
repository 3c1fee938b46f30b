import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run, setUp } from "./set-up.mjs";

const [name = "", ...args] = process.argv.slice(2);
const file = [`examples/${name}.ts`, `examples/${name}/main.ts`].find((path) => existsSync(join(root, path)));
if (!file) {
  console.error(`error: There is no example ${JSON.stringify(name)}. examples/README.md lists them.`);
  process.exit(1);
}
setUp({ examples: true });
run(["node", file, ...args]);
