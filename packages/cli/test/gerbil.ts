import { fileURLToPath } from "node:url";
import { startNode } from "../../node/test/processes.ts";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
const entry = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
const asKeyboard = ["--import", "data:text/javascript,process.stdin.isTTY=true"];

/** Starts the built command, with stdin left open. With `terminal`, it takes stderr for one; with `typed`, stdin. */
export function startGerbil(args, { cwd = repository, env = {}, terminal = false, typed = false } = {}) {
  return startNode([...(terminal ? asTerminal : []), ...(typed ? asKeyboard : []), entry, ...args], {
    cwd,
    env: {
      ...process.env,
      GERBIL_MODEL: undefined,
      NO_COLOR: undefined,
      FORCE_COLOR: undefined,
      TERM: "xterm",
      ...env,
    },
  });
}

/** Runs it to its end, with `input` piped to it. */
export function gerbil(args, { input = "", ...options } = {}) {
  const { child, ended } = startGerbil(args, options);
  child.stdin.end(input);
  return ended;
}
