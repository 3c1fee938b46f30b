import { defineConfig } from "tsdown";
import { replScreen } from "./screen.config.ts";

export default defineConfig([
  { entry: { cli: "src/cli.ts" }, fixedExtension: false, dts: false },
  replScreen("dist"),
]);
