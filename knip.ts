import type { KnipConfig } from "knip";
import umbrella from "./package.json" with { type: "json" };

const mcpServer = "@modelcontextprotocol/server-everything";

export default {
  // Declarations are emitted file by file, so a type that an export mentions is exported too.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // `#llama-child` is resolved at run time, where Knip does not see it.
  exclude: ["subpaths"],
  workspaces: {
    ".": {
      entry: [
        ".gerbil/tools/*.ts",
        "benchmarks/**/*.ts",
        "trainer/src/{train,prepare,record}.ts",
        "test/browser/*/main.js",
        "test/docs/given.ts",
        "test/compat/*.ts",
      ],
      vitest: ["vitest.config.ts", "vitest.unit.config.ts", "vitest.compat.config.ts"],
      ignoreDependencies: [
        // test/packages holds these to the packages' own.
        ...Object.keys(umbrella.dependencies),
        // A git install bundles these, and has no workspace to find them in.
        /quickjs|^(@types\/)?react$|^(ink|just-bash|string-width|wrap-ansi)$/,
        // Scripts and tests start these.
        /^(pnpm|@arethetypeswrong\/cli)$/,
        // The test sites and the docs' samples reach these by alias.
        /^(@gerbil\/|openai$)/,
      ],
    },
    "apps/playground": { entry: ["src/tools/examples/*.js"] },
    // test/examples loads the ignored ones by path.
    examples: { entry: ["**/*.{js,ts,tsx}"], ignoreDependencies: ["next", "openai"] },
    "packages/adapters": { entry: ["test/unruly-mcp-server.mjs"], ignoreDependencies: [mcpServer] },
    "packages/cli": { entry: ["src/repl/screen/{screen.tsx,watchdog.ts}"], ignoreDependencies: [mcpServer] },
    // Tool files are given this Zod.
    "packages/node": { ignoreDependencies: ["zod"] },
    "packages/tools": {
      entry: [
        "src/named/*.ts",
        "src/sandbox/supervisor.ts",
        "src/sandbox/interpreters/{bash,javascript,python,no-zlib}.ts",
      ],
    },
  },
} satisfies KnipConfig;
