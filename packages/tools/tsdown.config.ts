import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/index.ts", "src/browser.ts"],
  fixedExtension: false,
  unbundle: true,
  dts: true,
});
