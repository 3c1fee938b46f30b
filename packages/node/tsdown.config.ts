import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { index: "src/index.ts", internal: "src/internal.ts", child: "src/process/child.ts" },
  fixedExtension: false,
  dts: true,
});
