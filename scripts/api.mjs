import { run, setUp } from "./set-up.mjs";

setUp();
run(["vitest", "run", "test/packages/api.test.ts", "test/docs/reference.test.ts", "--update"]);
