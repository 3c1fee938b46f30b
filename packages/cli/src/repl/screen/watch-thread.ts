import { spawnSync } from "node:child_process";
import { Worker } from "node:worker_threads";

const beatMs = 250;

/**
 * Keeps Ctrl-C working while a tool blocks this thread, as an endless loop does. In raw mode it is only a key, so
 * another thread must read it. Call this before raw mode is set. It returns a function that ends the watch.
 */
export function watchThread(): () => void {
  if (process.platform === "win32") return () => {};
  const modes = spawnSync("stty", ["-g"], {
    stdio: ["inherit", "pipe", "ignore"],
    encoding: "utf8",
  }).stdout?.trim();
  const beats = new Int32Array(new SharedArrayBuffer(4));
  const timer = setInterval(() => Atomics.add(beats, 0, 1), beatMs);
  const worker = new Worker(new URL("repl-watchdog.js", import.meta.url), {
    workerData: { beats, modes, beatMs },
    execArgv: [],
  });
  worker.on("message", (keys: Uint8Array) => process.stdin.push(keys));
  return () => {
    clearInterval(timer);
    void worker.terminate();
  };
}
