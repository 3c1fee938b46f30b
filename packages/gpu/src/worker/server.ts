import type { Progress } from "@gerbil/core";
import { LocalModel, loadFormat, messageOf, TurnServer, throwOverWire } from "@gerbil/core/internal";
import { env, LogLevel } from "@huggingface/transformers";
import { ensureFiles } from "../files/ensure-files.ts";
import type { Storage } from "../files/storage.ts";
import { findUnsuitable } from "../files/suitability.ts";
import { type ChosenDevice, chooseDevice } from "../onnx/device.ts";
import { type Embed, loadEmbedder } from "../onnx/embedder.ts";
import { loadRuntime } from "../onnx/load-runtime.ts";
import { refuseNarrowSubgroups } from "../onnx/webgpu/narrow-subgroups.ts";
import type { Announcement, Device, LoadSettings, RuntimeFiles, Unsuitable, WebGPUInfo } from "./protocol.ts";

/** What differs between a browser's worker and Node's. */
export interface Platform {
  processor: "wasm" | "cpu";
  storage(settings: { cacheDir?: string; cached: boolean }): Promise<Storage>;
  announce(announcement: Announcement): void;
}

/** The runtime's own limit. A small model's products are too short to share among more. */
const maxWasmThreads = 4;

/** What the worker offers. Its methods reject with a WireError. */
export class WorkerServer extends TurnServer {
  readonly #platform: Platform;
  #device: ChosenDevice | undefined;
  #settings: LoadSettings | undefined;
  #embed: Promise<Embed> | undefined;

  constructor(platform: Platform) {
    super();
    this.#platform = platform;
  }

  async start(wanted: Device | "auto", files: RuntimeFiles | undefined): Promise<ChosenDevice> {
    // Failures reach the caller as errors. The library's own log would print whole tensors.
    env.logLevel = LogLevel.NONE;
    // Its copy of the runtime's script is a blob URL, which a strict CSP refuses.
    env.useWasmCache = false;
    this.#device = await chooseDevice(wanted, this.#platform.processor).catch(throwOverWire);
    const { wasm } = env.backends.onnx;
    const onGpu = this.#device.device === "webgpu";
    if (onGpu && this.#platform.processor === "wasm") refuseNarrowSubgroups();
    // The WebGPU build has no processor kernel for block-quantised embeddings.
    if (files && wasm) wasm.wasmPaths = files[onGpu ? "webgpu" : "wasm"];
    // The runtime would take half of the cores, which on two is one.
    if (wasm && !onGpu && globalThis.crossOriginIsolated)
      wasm.numThreads = Math.min(navigator.hardwareConcurrency, maxWasmThreads);
    return this.#device;
  }

  /** Unless the download is `accepted`, it stops before one that would not suit the page. */
  async load(settings: LoadSettings, cached: boolean, accepted: boolean): Promise<WebGPUInfo | Unsuitable> {
    let unsuitable: Unsuitable | undefined;
    try {
      this.#settings = settings;
      const { source } = settings;
      const { device, dtypes } = this.#device as ChosenDevice;
      const format = settings.format && (await loadFormat(settings.format));
      const storage = await this.#platform.storage({ cacheDir: settings.cacheDir, cached });
      const files = await ensureFiles(source, dtypes, storage, this.#report, {
        wantsBest: device === "wasm",
        async beforeDownload(download) {
          const { canKeep } = storage;
          if (canKeep && !accepted)
            unsuitable = await findUnsuitable(source.id, download, { device, canKeep });
          if (unsuitable) throw new Error(unsuitable.message);
        },
      });
      this.#report({ type: "load", model: source.id });
      const prefixBytes = settings.prefixCacheMb * 1e6;
      if (prefixBytes === 0) await storage.prefixes?.remove(files.base);
      const { runtime, template, notes } = await loadRuntime(files, {
        ...settings,
        device,
        prefixFiles: prefixBytes > 0 ? storage.prefixes?.open(files.base, prefixBytes) : undefined,
        onFailure: this.#fail,
      });
      this.model = new LocalModel({
        ...settings,
        format,
        runtime,
        template,
        device,
        model: source.id,
        catalogueId: notes?.catalogueId,
      });
      return { ...this.model.info, device, dtype: files.dtype, url: files.base };
    } catch (error) {
      return unsuitable ?? throwOverWire(error);
    }
  }

  /** The first call loads the embedding model. */
  embed(text: string, cached: boolean): Promise<number[]> {
    this.#embed ??= this.#loadEmbedder(cached).catch((error: unknown) => {
      this.#embed = undefined;
      throw error;
    });
    return this.#embed.then((embed) => embed(text)).catch(throwOverWire);
  }

  async #loadEmbedder(cached: boolean): Promise<Embed> {
    const { embedding, cacheDir } = this.#settings as LoadSettings;
    const files = await ensureFiles(
      embedding,
      ["fp32", "q8"],
      await this.#platform.storage({ cacheDir, cached }),
      this.#report,
    );
    return loadEmbedder(files, this.#platform.processor, this.#fail);
  }

  readonly #report = (progress: Progress): void => this.#platform.announce({ progress });

  /** After one failed inference, every later one in this worker fails too. */
  readonly #fail = (cause: unknown): void => this.#platform.announce({ fatal: messageOf(cause) });
}
