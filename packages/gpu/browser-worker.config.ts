import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { UserConfig } from "tsdown";
import { bundledLicences } from "../../scripts/bundled-licences.ts";

/**
 * The browser's worker as one file, with ONNX Runtime's four beside it. An application's bundler then only copies five
 * files, and needs no configuration. `from` is the module that has transformers.js as a dependency.
 */
export function browserWorker(from: string): UserConfig {
  const runtime = createRequire(createRequire(from).resolve("@huggingface/transformers"));
  return {
    entry: { worker: fileURLToPath(new URL("src/worker/browser-worker.ts", import.meta.url)) },
    platform: "browser",
    deps: { alwaysBundle: () => true, onlyBundle: false },
    inputOptions: {
      resolve: { conditionNames: ["onnxruntime-web-use-extern-wasm", "browser", "import", "default"] },
    },
    outputOptions: { codeSplitting: false },
    copy: ["asyncify.mjs", "asyncify.wasm", "mjs", "wasm"].map((kind) =>
      runtime.resolve(`onnxruntime-web/ort-wasm-simd-threaded.${kind}`),
    ),
    fixedExtension: false,
    minify: true,
    plugins: [bundledLicences],
    dts: false,
  };
}
