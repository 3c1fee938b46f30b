// Puts the starter among the site's files, once, and serves the page. PORT picks the port.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { exportModel } from "gerbil/node";
import { createServer } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));
const starter = join(root, "public/models/starter");
if (!existsSync(join(starter, "config.json"))) {
  console.error("Exporting the starter…");
  await exportModel("starter", starter);
}

// Gerbil needs no configuration. These headers only let WASM use several threads.
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const server = await createServer({ root, server: { headers, port: Number(process.env.PORT ?? 5173) } });
await server.listen();
server.printUrls();
