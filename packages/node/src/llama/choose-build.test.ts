import { getLlama } from "node-llama-cpp";
import { afterEach, expect, it, vi } from "vitest";
import { tinyModel } from "../../test/tiny-model.ts";
import { Backend } from "./backend.ts";

vi.mock("node-llama-cpp", async (original) => ({ ...(await original()), getLlama: vi.fn() }));
vi.mock("./quick-start.ts");
afterEach(() => vi.restoreAllMocks());

it.each([
  ["darwin", "arm64", "cpu", { gpu: "metal", device: "cpu", gpuLayers: 0 }],
  ["darwin", "arm64", "metal", { gpu: "metal", device: "metal", gpuLayers: 9 }],
  ["darwin", "x64", "cpu", { gpu: false, device: "cpu", gpuLayers: 0 }],
  ["win32", "arm64", "cpu", { gpu: false, device: "cpu", gpuLayers: 0 }],
])("on %s %s, runs the device %s as %j", async (platform, arch, wanted, expected) => {
  const path = await tinyModel();
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.spyOn(process, "arch", "get").mockReturnValue(arch);
  const loadModel = vi.fn().mockRejectedValue(new Error("far enough"));
  getLlama.mockImplementation(async ({ gpu }) => ({ gpu, loadModel, cpuMathCores: 1, dispose() {} }));
  const backend = await Backend.start(wanted);
  await expect(backend.load({ path, gpuLayers: 9 })).rejects.toThrow("far enough");
  await backend.dispose();
  const [[{ gpu }], [{ gpuLayers }]] = [getLlama.mock.lastCall, loadModel.mock.lastCall];
  expect({ gpu, device: backend.device, gpuLayers }).toEqual(expected);
});
