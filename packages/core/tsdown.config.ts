import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { index: "src/index.ts", testing: "src/testing/index.ts", internal: "src/internal.ts" },
  platform: "neutral",
  // A file for each module lets a page's bundler leave out all that runs only in the worker.
  unbundle: true,
  dts: true,
});
