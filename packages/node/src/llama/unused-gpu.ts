import { existsSync } from "node:fs";
import { createRequire } from "node:module";

const systems: Record<string, string> = { linux: "linux", win32: "win" };

/** The command that installs llama.cpp's build for a kind of GPU, if there is one for this system and it is missing. */
export function missingBuild(
  gpu: string,
  isInstalled: (name: string) => boolean = resolves,
): string | undefined {
  const system = systems[process.platform];
  const name = `@node-llama-cpp/${system}-x64-${gpu}`;
  if (!system || process.arch !== "x64" || !["cuda", "vulkan"].includes(gpu) || isInstalled(name))
    return undefined;
  const { version } = libraryRequire()("../package.json") as { version: string };
  return `npm install ${[name, ...(gpu === "cuda" ? [`${name}-ext`] : [])].map((each) => `${each}@${version}`).join(" ")}`;
}

/** Why llama.cpp runs on the CPU although the machine has a GPU. `drivers` are the kinds whose libraries were found. */
export function whyUnused(
  drivers: readonly (string | false)[],
  isInstalled?: (name: string) => boolean,
  exists: (path: string) => boolean = existsSync,
): string | undefined {
  for (const gpu of drivers.filter((each) => each !== false)) {
    const command = missingBuild(gpu, isInstalled);
    if (command) return `llama.cpp's ${gpu} build is not installed. Add it with \`${command}\`.`;
    // Many machines have the Vulkan loader and no GPU that it could use.
    if (gpu !== "vulkan") return `llama.cpp's ${gpu} build did not load with this driver`;
  }
  const nvidiaFiles =
    process.platform === "win32"
      ? [`${process.env.SystemRoot ?? "C:\\Windows"}\\System32\\nvml.dll`]
      : ["/dev/nvidiactl", "/usr/lib/wsl/lib/libcuda.so.1"];
  if (nvidiaFiles.some((path) => exists(path)))
    return "NVIDIA's driver is installed, but not CUDA's libraries (cudart and cuBLAS). Install those, or a Vulkan loader and driver.";
  // A server's display adapter has no such file.
  if (exists("/dev/dri/renderD128"))
    return drivers.includes("vulkan")
      ? "Vulkan finds no device. Install the GPU's Vulkan driver, and check that this user may open /dev/dri."
      : "the Vulkan loader (libvulkan.so.1) is not installed. Install it, and the GPU's Vulkan driver.";
  return undefined;
}

function libraryRequire(): NodeJS.Require {
  return createRequire(createRequire(import.meta.url).resolve("node-llama-cpp"));
}

function resolves(name: string): boolean {
  try {
    return Boolean(libraryRequire().resolve(name));
  } catch {
    return false;
  }
}
