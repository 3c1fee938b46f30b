import { execFileSync } from "node:child_process";
import type { Settings, Work } from "./contestant.ts";
import type { Task } from "./tasks.ts";
import { latencyMs } from "./tools.ts";

/** Tokens a second. */
export interface Rates {
  read: number;
  picked: number;
}

/** llama-bench's rates, with as many tokens before them as a short task's prompt has. */
export function measureRates(program: string, { path, threads, device }: Settings): Rates {
  const flags = [
    "-m",
    path,
    "-t",
    threads,
    "-p",
    128,
    "-n",
    64,
    "-d",
    256,
    "-r",
    5,
    "-o",
    "json",
    ...(device === "cpu" ? ["-ngl", 0] : []),
  ];
  const output = execFileSync(program, flags.map(String), {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [read, picked] = JSON.parse(output).map(({ avg_ts }: { avg_ts: number }) => avg_ts);
  return { read, picked };
}

/** The time of these tokens at llama-bench's rates, and of the tools that a lone conversation has to wait for. */
export function floorMs({ read, picked }: Work, rates: Rates, task: Task): number {
  const [first = [], ...others] = task.conversations(0);
  const waits = others.length > 0 ? 0 : first.flatMap(({ steps }) => steps).length;
  return 1000 * (read / rates.read + picked / rates.picked) + waits * latencyMs;
}
