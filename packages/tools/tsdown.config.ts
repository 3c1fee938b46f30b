import { defineConfig } from "tsdown";
import { inlineManual } from "./manual.config.ts";
import { sandboxPrograms } from "./sandbox.config.ts";

export default defineConfig([
  {
    entry: ["src/index.ts", "src/browser.ts"],
    fixedExtension: false,
    unbundle: true,
    dts: true,
    plugins: [inlineManual],
  },
  ...sandboxPrograms("dist/sandbox"),
]);
