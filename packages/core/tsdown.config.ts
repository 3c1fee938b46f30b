import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { index: "src/index.ts", testing: "src/testing/index.ts", internal: "src/internal.ts" },
  platform: "neutral",
  dts: true,
});
