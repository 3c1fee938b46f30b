import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folderWith } from "../../node/test/folders.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The official reference server. */
export const everything = {
  command: process.execPath,
  args: [path("../node_modules/@modelcontextprotocol/server-everything/dist/index.js")],
};

/** The unruly server behind a wrapper, as npx is one (not on Windows), and a way to learn its process id. */
export function unruly(mode = "") {
  const file = join(folderWith(), "pid");
  const wrapper = process.platform === "win32" ? [] : ["sh", "-c", '"$@"; exit', "sh"];
  const [command, ...args] = [...wrapper, process.execPath, path("unruly-mcp-server.mjs"), mode];
  return {
    server: { command, args, env: { PID_FILE: file } },
    pid: () => Number(readFileSync(file, "utf8")),
  };
}
