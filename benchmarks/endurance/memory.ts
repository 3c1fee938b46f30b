import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** In megabytes. `heap` counts buffers too. */
export interface Memory {
  heap: number;
  resident: number;
}

export async function memoryInUse(): Promise<Memory> {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // Finalisers run between collections, and let go of more.
  for (let round = 0; round < 3; round++) {
    collect();
    await sleep(20);
  }
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  return { heap: (heapUsed + arrayBuffers) / 1e6, resident: rss / 1e6 };
}
