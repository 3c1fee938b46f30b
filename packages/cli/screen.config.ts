import { fileURLToPath } from "node:url";
import type { UserConfig } from "tsdown";
import { bundledLicences } from "../../scripts/bundled-licences.ts";

const source = (name: string): string => fileURLToPath(new URL(`src/repl/${name}`, import.meta.url));

/**
 * The REPL's screen, with its own Ink and React inside, so that users install neither and keep their React.
 * `outDir` is where the REPL's other modules land.
 */
export function replScreen(outDir: string): UserConfig {
  return {
    entry: { "repl-screen": source("screen/screen.tsx"), "repl-watchdog": source("screen/watchdog.ts") },
    outDir,
    fixedExtension: false,
    dts: false,
    target: "node22",
    // DEV would have Ink look for React's developer tools.
    define: { "process.env.NODE_ENV": '"production"', "process.env.DEV": '"false"' },
    deps: { alwaysBundle: [/^react(?:\/|$)/], neverBundle: ["react-devtools-core", "ws"], onlyBundle: false },
    minify: true,
    plugins: [bundledLicences],
  };
}
