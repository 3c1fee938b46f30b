import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

/** How many threads to compute on. One more than the CPUs that the process really gets slows llama.cpp many times over. */
export function threadCount(mathCores: number): number {
  return Math.max(1, Math.floor(Math.min(mathCores, availableParallelism(), containerCpus())));
}

/** The CPU quota of a Linux container, which Node 20 does not count. */
function containerCpus(): number {
  try {
    const [quota, period] = readFileSync("/sys/fs/cgroup/cpu.max", "utf8").split(" ");
    return Number(quota) / Number(period) || Number.POSITIVE_INFINITY;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}
