import { defineConfig } from "tsdown";
import { sandboxPrograms } from "./sandbox.config.ts";

export default defineConfig([
  { entry: ["src/index.ts", "src/browser.ts"], fixedExtension: false, unbundle: true, dts: true },
  ...sandboxPrograms("dist/sandbox"),
]);
