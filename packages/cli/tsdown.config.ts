import { defineConfig } from "tsdown";

export default defineConfig({ entry: { cli: "src/cli.ts" }, fixedExtension: false, dts: false });
