import { configDefaults, defineConfig } from "vitest/config";

// These drive a POSIX shell or end process groups.
const needPosix = ["packages/cli/src/repl/{chat,views}.test.ts", "test/examples/next.test.ts"];

export default defineConfig({
  test: {
    projects: [
      { test: { name: "core", include: ["packages/{core,hooks}/**/*.test.ts"], testTimeout: 30_000 } },
      {
        test: {
          name: "runtime",
          include: ["packages/{node,gpu,tools,skills,adapters,cli}/**/*.test.ts", "test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, ...(process.platform === "win32" ? needPosix : [])],
          // Two llama.cpp processes on the same cores are many times slower than one after the other.
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
