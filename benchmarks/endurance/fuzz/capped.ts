import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { heading, row, shown } from "../../speed/figures.ts";
import type { Progress } from "./child.ts";
import { targets } from "./targets.ts";

const heapMb = 256;
/** Code that never returns cannot measure itself. */
const silenceMs = 60_000;

/** Fuzzes each target in a process of its own, whose heap is capped. */
export async function fuzzAll(cases: number, seed: number): Promise<void> {
  console.log(heading("Fuzzed", "Cases", "Accepted", "Slowest case, CPU ms", "Most resident, MB"));
  for (const name of Object.keys(targets)) {
    const child = fork(new URL("child.ts", import.meta.url), [name, String(cases), String(seed)], {
      execArgv: [`--max-old-space-size=${heapMb}`],
    });
    const watchdog = setTimeout(() => child.kill("SIGKILL"), silenceMs);
    let last: Partial<Progress> = {};
    child.on("message", (progress: Progress) => {
      last = progress;
      watchdog.refresh();
    });
    const [code, signal] = await once(child, "close");
    clearTimeout(watchdog);
    assert.equal(code, 0, `${name}: ended by ${signal ?? "a failure"} at ${last.input}`);
    console.log(
      row(name, ...[last.cases, last.accepted, last.slowestMs, last.residentMb].map((n) => shown(n))),
    );
  }
}
