// The other thread of watch-thread.ts.
import { spawnSync } from "node:child_process";
import { constants, openSync, readSync, writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";

const { beats, modes, beatMs } = workerData as { beats: Int32Array; modes?: string; beatMs: number };
const missedBeats = 8;
/** As a byte, and in the kitty keyboard protocol. */
const interrupts = ["\u0003", "\u001b[99;5u"];
/** Ends the kitty protocol, bracketed paste and the alternate screen, and shows the cursor. */
const restore = "\u001b[<u\u001b[?2004l\u001b[?1049l\u001b[?25h";

let keyboard: number | undefined;
let [seen, missed] = [0, 0];

function typed(): Buffer {
  const buffer = Buffer.alloc(4096);
  try {
    keyboard ??= openSync("/dev/tty", constants.O_RDONLY | constants.O_NONBLOCK);
    return buffer.subarray(0, readSync(keyboard, buffer));
  } catch {
    return buffer.subarray(0, 0);
  }
}

setInterval(() => {
  const beat = Atomics.load(beats, 0);
  [seen, missed] = [beat, beat === seen ? missed + 1 : 0];
  if (missed < missedBeats) return;
  const keys = typed();
  if (interrupts.some((key) => keys.includes(key))) {
    writeSync(1, `${restore}error: A tool blocked the REPL, so it was ended.\r\n`);
    spawnSync("stty", [modes || "sane"], { stdio: "inherit" });
    // Any other signal would wait for the blocked thread.
    process.kill(process.pid, "SIGKILL");
  } else if (keys.length > 0) parentPort?.postMessage(keys);
}, beatMs);
