import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Settings } from "./contestant.ts";
import type { Order } from "./player.ts";
import type { Round } from "./round.ts";

export const player = fileURLToPath(new URL("player.ts", import.meta.url));

/** A contestant that is loaded, and waits for orders. */
export interface Seat {
  ways: string[];
  play(order: Order): Promise<Round>;
  peakMegabytes(): number | undefined;
  leave(): Promise<void>;
}

/** The sum of these processes' peak resident memory. Only Linux tells. */
export function peakMegabytes(pids: readonly number[]): number | undefined {
  if (process.platform !== "linux") return undefined;
  const peakOf = (pid: number): number =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return pids.reduce((sum, pid) => sum + peakOf(pid), 0) / 1024;
}

export async function takeSeat(name: string, settings: Settings): Promise<Seat> {
  const child = fork(player, [JSON.stringify({ name, settings })]);
  const gone = once(child, "exit");
  const reply = async <T>(): Promise<T> => {
    const [message] = await Promise.race([
      once(child, "message"),
      gone.then(() => Promise.reject(new Error(`${name} has failed.`))),
    ]);
    return message;
  };
  const { ways, pids } = await reply<{ ways: string[]; pids: number[] }>();
  return {
    ways,
    play(order) {
      child.send(order);
      return reply();
    },
    peakMegabytes: () => peakMegabytes(pids),
    async leave() {
      child.disconnect();
      await gone;
    },
  };
}
