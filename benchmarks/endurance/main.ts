// npm run endurance -- [runs] [fuzz] [scale] [--runs 1000] [--model starter] [--cases 2000] [--seed 1]
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "1000" },
    cases: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    model: { type: "string" },
  },
});

const [runs, cases, seed] = (["runs", "cases", "seed"] as const).map((name) => {
  if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} must be a whole number above 0.`);
  return Number(values[name]);
}) as [number, number, number];

// `runs` comes last, because it watches every process that is started after it.
const parts = {
  fuzz: async () => (await import("./fuzz/capped.ts")).fuzzAll(cases, seed),
  scale: async () => (await import("./scale.ts")).compareScales(),
  runs: async () => (await import("./runs.ts")).enduranceRuns(runs, seed, values.model),
};

const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`There is no part "${unknown}". Use ${Object.keys(parts).join(", ")}.`);
for (const [name, part] of Object.entries(parts)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  await part();
  console.log();
}
