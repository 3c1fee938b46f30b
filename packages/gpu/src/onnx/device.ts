import { gpuDtypes, processorDtypes } from "@gerbil/core/internal";
import type { Device } from "../worker/protocol.ts";

export interface ChosenDevice {
  device: Device;
  /** The builds that it can run, the best first. */
  dtypes: string[];
  /** Why WebGPU was wanted and is not used. */
  gpuProblem?: string;
}

interface Adapter {
  features: ReadonlySet<string>;
  isFallbackAdapter?: boolean;
  info?: { isFallbackAdapter?: boolean };
}

export interface Gpu {
  requestAdapter(options: object): Promise<Adapter | null>;
}

/** A software adapter is far slower than WASM, so it is used only when WebGPU is asked for by name. */
export async function chooseDevice(
  wanted: Device | "auto",
  processor: "wasm" | "cpu",
  gpu: Gpu | undefined = (globalThis.navigator as { gpu?: Gpu } | undefined)?.gpu,
): Promise<ChosenDevice> {
  const onProcessor = { device: processor, dtypes: processorDtypes };
  const { all, withoutHalves } = gpuDtypes;
  if (processor === "cpu" && wanted === "webgpu") return { device: wanted, dtypes: withoutHalves };
  if (processor === "cpu" || wanted === "wasm" || wanted === "cpu") return onProcessor;
  const adapter = await gpu?.requestAdapter({ powerPreference: "high-performance" }).catch(() => null);
  if (!adapter)
    return {
      ...onProcessor,
      gpuProblem: gpu ? "WebGPU found no adapter." : "This browser or page has no WebGPU.",
    };
  if (wanted === "auto" && (adapter.info?.isFallbackAdapter ?? adapter.isFallbackAdapter))
    return { ...onProcessor, gpuProblem: "WebGPU has only a software adapter." };
  return {
    device: "webgpu",
    dtypes: adapter.features.has("shader-f16") ? all : withoutHalves,
  };
}
