import { defineConfig } from "tsdown";
import { browserWorker } from "./browser-worker.config.ts";

export default defineConfig([
  { entry: { index: "src/index.ts" }, platform: "neutral", unbundle: true, fixedExtension: false, dts: true },
  { entry: { "node-worker": "src/worker/node-worker.ts" }, fixedExtension: false, dts: false },
  browserWorker(import.meta.url),
]);
