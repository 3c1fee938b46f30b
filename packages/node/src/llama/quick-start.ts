import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GgufInsights, Llama, type LlamaOptions } from "node-llama-cpp";

// node-llama-cpp tries its binary in a second process, and loads a model twice more on trial to see what fits a GPU.
// That is over half of a small model's start. On a CPU, in a process that may die alone, neither is needed.
// Like internals.ts, this uses private members of the pinned version.

/** The kernel's files for graphics cards: any vendor's, NVIDIA's own, WSL's, and Jetson's. */
const gpuFiles = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/nvhost-gpu"];

/** Whether it is certain that no GPU can be reached, whatever drivers are installed. */
export function lacksGpu(): boolean {
  return process.platform === "linux" && !gpuFiles.some(existsSync);
}

/** llama.cpp from the prebuilt binary for Linux CPUs. Undefined if that fails, or if the user may have built their own. */
export async function quickCpuLlama(options: LlamaOptions): Promise<Llama | undefined> {
  if (process.platform !== "linux") return undefined;
  try {
    const library = createRequire(import.meta.url).resolve("node-llama-cpp");
    if (existsSync(join(library, "../../llama/localBuilds"))) return undefined;
    const require = createRequire(library);
    const build = `linux-${process.arch}`;
    const { getBinsDir } = await import(pathToFileURL(require.resolve(`@node-llama-cpp/${build}`)).href);
    const folder = join(getBinsDir().binsDir, build);
    const bindingPath = join(folder, "llama-addon.node");
    return await (Llama as unknown as { _create(settings: object): Promise<Llama> })._create({
      ...options,
      bindings: require(bindingPath),
      bindingPath,
      buildType: "prebuilt",
      buildMetadata: JSON.parse(readFileSync(join(folder, "_nlcBuildMetadata.json"), "utf8")),
      ramPadding: 2 ** 30,
      tempDir: false,
    });
  } catch {
    return undefined;
  }
}

/** Makes this process reckon a model's memory from its tensors' sizes, as the library does when a trial fails. */
export function skipTrialLoads(): void {
  Object.assign(GgufInsights.prototype, { _resolveSimulatorSource: async () => undefined });
}
