import { run, setUp } from "./set-up.mjs";

setUp();
run(["node", "benchmarks/endurance/main.ts", ...process.argv.slice(2)]);
