import { fileURLToPath } from "node:url";
import { build } from "vite";
import { exportModel } from "../../packages/node/src/index.ts";
import { folderWith } from "../../packages/node/test/folders.ts";
import { policy, serve } from "./serve.ts";

/** Builds the playground and serves it, with the starter and the embedding model. */
export async function servePlayground() {
  const [outDir, starter, embedding] = [folderWith(), folderWith(), folderWith()];
  const root = fileURLToPath(new URL("../../apps/playground", import.meta.url));
  await build({ root, logLevel: "error", publicDir: false, build: { outDir, emptyOutDir: true } });
  await exportModel("starter", starter);
  await exportModel("all-MiniLM-L6-v2", embedding);
  // The page runs its user's tools from blob URLs.
  return serve(
    { "/models/starter/": starter, "/models/embedding/": embedding, "/": outDir },
    policy.replace("script-src", "script-src blob:"),
  );
}
