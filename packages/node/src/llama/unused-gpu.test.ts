import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { whyUnused } from "./unused-gpu.ts";

beforeEach(() => {
  vi.spyOn(process, "platform", "get").mockReturnValue("linux");
  vi.spyOn(process, "arch", "get").mockReturnValue("x64");
});
afterEach(() => vi.restoreAllMocks());

it.each([
  [["cuda", "vulkan", false], false, /`npm install @node-llama-cpp\/linux-x64-cuda@3\S+ \S+-cuda-ext@3\S+`/],
  [["vulkan", false], false, /`npm install @node-llama-cpp\/linux-x64-vulkan@3\S+`/],
  [["cuda", false], true, /cuda build did not load/],
])(
  "says why the drivers %j are not used, if their builds are installed: %s",
  (drivers, installed, reason) => {
    expect(whyUnused(drivers, () => installed)).toMatch(reason);
  },
);

it.each([[[false]], [["vulkan", false]]])("sees no unused GPU in the drivers %j", (drivers) => {
  expect(
    whyUnused(
      drivers,
      () => true,
      () => false,
    ),
  ).toBeUndefined();
});

it.each([
  ["linux", "/dev/nvidiactl", [false], "not CUDA's libraries"],
  ["linux", "/usr/lib/wsl/lib/libcuda.so.1", ["vulkan", false], "not CUDA's libraries"],
  ["win32", "\\System32\\nvml.dll", [false], "not CUDA's libraries"],
  ["linux", "/dev/dri/renderD128", [false], "Vulkan loader"],
  ["linux", "/dev/dri/renderD128", ["vulkan", false], "Vulkan finds no device"],
])("on %s, says what the GPU behind %s lacks with the drivers %j", (platform, file, drivers, reason) => {
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  expect(
    whyUnused(
      drivers,
      () => true,
      (path) => path.endsWith(file),
    ),
  ).toContain(reason);
});
