import { run, setUp } from "./set-up.mjs";

setUp();
run(["vitest", "run", "test/packages/api.test.ts", "--update"]);
