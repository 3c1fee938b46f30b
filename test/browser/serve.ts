import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};
/** The policy that docs/browser.md gives. */
export const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
/** The headers that make a page cross-origin isolated. */
export const isolation = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** Serves folders by their URL prefixes, the first that matches. `state.down` makes the models unreachable. */
export async function serve(folders, csp = policy, headers = {}) {
  const state = { down: false, downloads: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const [prefix, folder] = Object.entries(folders).find(([start]) => pathname.startsWith(start));
    if (prefix !== "/" && state.down) return request.socket.destroy();
    if (prefix !== "/" && request.method === "GET") state.downloads.push(pathname);
    const path = join(folder, pathname.slice(prefix.length) || "index.html");
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file?.isFile()) return response.writeHead(404, headers).end();
    response.writeHead(200, {
      "content-type": types[extname(path)] ?? "application/octet-stream",
      "content-length": file.size,
      "content-security-policy": csp,
      etag: `"${file.mtimeMs}"`,
      ...headers,
    });
    createReadStream(path).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    state,
    close: () => void server.close().closeAllConnections(),
  };
}
