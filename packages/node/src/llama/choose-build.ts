import type { Device } from "../llama-info.ts";

/** Which of llama.cpp's builds runs a device. Apple Silicon has only the Metal build, whose CPU is that build with no layer on the GPU. */
export function buildFor(
  device: Device | "auto",
  { platform, arch }: { platform: string; arch: string } = process,
): Exclude<Device, "cpu"> | "auto" | false {
  if (device !== "cpu") return device;
  return platform === "darwin" && arch === "arm64" ? "metal" : false;
}
