import { run, setUp } from "./set-up.mjs";

setUp();
run(["node", "trainer/src/train.ts", ...process.argv.slice(2)]);
