import { configDefaults, defineConfig } from "vitest/config";
import { SkipReporter } from "./test/harness/skips.ts";

// These drive a POSIX shell or end process groups.
const needPosix = [
  "packages/cli/src/repl/{chat,turns,views}.test.ts",
  "test/examples/next.test.ts",
  "test/install/tutorial.test.ts",
];
export const exclude = [...configDefaults.exclude, ...(process.platform === "win32" ? needPosix : [])];

export const tags = [
  { name: "slow", description: "Needs a real model, a browser, an install or seconds of work." },
];

export default defineConfig({
  test: {
    reporters: [...configDefaults.reporters, ...(process.env.CI ? [new SkipReporter()] : [])],
    projects: [
      { test: { name: "core", include: ["packages/{core,hooks}/**/*.test.ts"], tags, testTimeout: 30_000 } },
      {
        test: {
          name: "runtime",
          include: ["packages/{node,gpu,tools,skills,adapters,cli}/**/*.test.ts", "test/**/*.test.ts"],
          exclude,
          tags,
          // Two llama.cpp processes on the same cores are many times slower than one after the other.
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 600_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
