import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run, setUp } from "./set-up.mjs";

setUp();
const starter = "apps/playground/public/models/starter";
if (!existsSync(join(root, starter, "config.json")))
  run(["node", "packages/cli/dist/cli.js", "models", "export", "starter", starter]);
run(["pnpm", "--filter", "playground", "exec", "vite", ...process.argv.slice(2)]);
