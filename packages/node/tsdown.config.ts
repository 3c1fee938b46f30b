import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    internal: "src/internal.ts",
    "fork-child": "src/process/fork-child.ts",
    child: "src/process/child.ts",
  },
  fixedExtension: false,
  dts: true,
});
