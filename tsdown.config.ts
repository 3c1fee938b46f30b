import { fileURLToPath } from "node:url";
import { defineConfig } from "tsdown";

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}.ts`, import.meta.url));

// The umbrella bundles the packages' sources, so that a git install needs no workspace.
export default defineConfig({
  entry: {
    index: source("core/src/index"),
    testing: source("core/src/testing/index"),
    node: source("node/src/index"),
    child: source("node/src/process/child"),
    cli: source("cli/src/cli"),
  },
  tsconfig: "tsconfig.umbrella.json",
  fixedExtension: false,
  dts: true,
});
