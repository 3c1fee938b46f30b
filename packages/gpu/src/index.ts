export { isInBrowserCache, removeFromBrowserCache } from "./files/browser-cache.ts";
export { WebGPUEngine, type WebGPUOptions } from "./webgpu-engine.ts";
export type { WebGPUInfo } from "./worker/protocol.ts";
