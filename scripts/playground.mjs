import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run, setUp } from "./set-up.mjs";

setUp();
for (const [name, model] of Object.entries({ starter: "starter", embedding: "all-MiniLM-L6-v2" })) {
  const folder = `apps/playground/public/models/${name}`;
  if (!existsSync(join(root, folder, "config.json")))
    run(["node", "packages/cli/dist/cli.js", "models", "export", model, folder]);
}
run(["pnpm", "--filter", "playground", "exec", "vite", ...process.argv.slice(2)]);
