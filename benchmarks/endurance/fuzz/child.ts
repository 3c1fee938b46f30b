import assert from "node:assert/strict";
import { promisify } from "node:util";
import * as fc from "fast-check";
import { targets } from "./targets.ts";

/** Sent before each case, which `input` shows, and after the last. */
export interface Progress {
  cases: number;
  accepted: number;
  slowestMs: number;
  residentMb: number;
  input?: string;
}

const caps = { cpuMs: 3000, residentMb: 768 };

const [name, cases, seed] = process.argv.slice(2) as [keyof typeof targets, string, string];
const { inputs, accepts } = await targets[name]();
const send = promisify((progress: Progress, done: () => void) => process.send?.(progress, done));
const progress: Progress = { cases: 0, accepted: 0, slowestMs: 0, residentMb: 0 };

await fc.assert(
  fc.property(inputs, async (input) => {
    await send({ ...progress, input: fc.stringify(input).slice(0, 2000) });
    const start = process.cpuUsage();
    progress.accepted += Number(await accepts(input));
    const { user, system } = process.cpuUsage(start);
    progress.cases++;
    progress.slowestMs = Math.max(progress.slowestMs, (user + system) / 1000);
    progress.residentMb = process.resourceUsage().maxRSS / 1000;
    assert.ok(progress.slowestMs < caps.cpuMs, `It took ${progress.slowestMs} ms.`);
    assert.ok(progress.residentMb < caps.residentMb, `It took ${progress.residentMb} MB.`);
  }),
  { seed: Number(seed), numRuns: Number(cases), endOnFailure: true, unbiased: true },
);
assert.ok(progress.accepted > 0 && progress.accepted < progress.cases, "The inputs were all of one kind.");
await send(progress);
process.exit();
