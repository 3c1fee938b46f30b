import { run, setUp } from "./set-up.mjs";

setUp();
run(["node", "benchmarks/speed/main.ts", ...process.argv.slice(2)]);
