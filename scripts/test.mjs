import { run, setUp } from "./set-up.mjs";

setUp({ examples: true });
run(["biome", "ci", "--error-on-warnings", "."]);
run(["knip", "--no-progress", "--no-config-hints"]);
run(["turbo", "run", "types", "--output-logs=errors-only"]);
run(["tsc", "--noEmit", "--project", "trainer"]);
run(["vitest", "run", ...process.argv.slice(2)]);
