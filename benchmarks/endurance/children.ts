import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Memory } from "./memory.ts";

/** Every process that this one starts from now on, each with the memory probe. */
export class Children {
  started = 0;
  readonly running = new Set<ChildProcess>();

  constructor() {
    const probe = new URL("memory-probe.ts", import.meta.url);
    // biome-ignore lint/suspicious/noUndeclaredEnvVars: Turborepo does not run this
    process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --import=${probe}`;
    subscribe("child_process", (message) => {
      const child = (message as { process: ChildProcess }).process;
      this.started++;
      this.running.add(child);
      child.once("exit", () => this.running.delete(child));
    });
  }

  /** Says whether there was one to kill. */
  kill(): boolean {
    return [...this.running].filter((child) => !child.killed && child.kill("SIGKILL")).length > 0;
  }

  async killedAreGone(): Promise<void> {
    while ([...this.running].some((child) => child.killed)) await sleep(10);
  }

  async memoryOf(pid: number): Promise<Memory> {
    const child = [...this.running].find((each) => each.pid === pid) as ChildProcess;
    // An idle inference process does not keep this one alive.
    const awake = setInterval(() => {}, 1000);
    child.send("memory");
    try {
      for await (const [{ memory }] of on(child, "message", { close: ["exit"] })) if (memory) return memory;
    } finally {
      clearInterval(awake);
    }
    throw new Error("The inference process ended by itself.");
  }
}
