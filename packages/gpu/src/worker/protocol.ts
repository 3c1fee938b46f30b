import type { ModelInfo, Progress } from "@gerbil/core";
import type { ModelSource } from "../source.ts";

/**
 * The devices that ONNX Runtime can run on. `wasm` and `cpu` both select the CPU, in a browser and in Node.
 */
export type Device = "webgpu" | "wasm" | "cpu";

/** The `info` of a WebGPUEngine. */
export interface WebGPUInfo extends ModelInfo {
  /** The device that the model runs on. */
  device: Device;
  /** The quantisation that was loaded, such as `q4f16`. */
  dtype: string;
  /** The URL of the model's folder. */
  url: string;
  /** Why WebGPU is not used, if it is not. */
  gpuProblem?: string;
}

/**
 * The argument of `onUnsuitable`: why a model that is about to be downloaded would work badly in this
 * browser.
 */
export interface Unsuitable {
  /** The name of the model. */
  model: string;
  /** The size of the download, in megabytes. */
  megabytes: number;
  /** Whether it would generate fewer than two tokens a second, as estimated from its size. */
  tooSlow: boolean;
  /** Whether the browser would cache it for the next visit. */
  storable: boolean;
  /** The largest model of the catalogue that is fast enough and can be cached, if there is one. */
  alternative?: string;
  /** A description of the problem to show to the user. */
  message: string;
}

export interface LoadSettings {
  source: ModelSource;
  embedding: ModelSource;
  device: Device | "auto";
  contextSize?: number;
  sequences?: number;
  /** A name or a URL. */
  format?: string;
  speculation?: boolean;
  chatTemplate?: string;
  cacheDir?: string;
  prefixCacheMb: number;
}

/** The URLs of ONNX Runtime's own files, which would otherwise come from a CDN. */
export type RuntimeFiles = Record<"webgpu" | "wasm", { mjs: string; wasm: string }>;

/** A message that a worker sends without a request. */
export interface Announcement {
  progress?: Progress;
  /** Why it can do no more. */
  fatal?: string;
  /** The name of a Web Lock that it holds for life. */
  lock?: string;
}
