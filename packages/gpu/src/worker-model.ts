import { GerbilError, type Model } from "@gerbil/core";
import { HostedModel, messageOf, notify, untilAborted } from "@gerbil/core/internal";
import { guardingTab } from "./crash-mark.ts";
import type { LoadOptions } from "./load-options.ts";
import { parseSource } from "./source.ts";
import type { LoadSettings, Unsuitable, WebGPUInfo } from "./worker/protocol.ts";
import { WorkerHost } from "./worker-host.ts";

/** Once the browser's cache has been found full, this page's loads go without it. */
let cacheIsFull = false;

/** A Model that lives in a worker, which is started again after it fails. */
export class WorkerModel extends HostedModel<WorkerHost> implements Model<WebGPUInfo> {
  #settings: LoadSettings;
  readonly #options: LoadOptions;
  #storable = true;
  #info: WebGPUInfo | undefined;

  private constructor(settings: LoadSettings, options: LoadOptions) {
    super();
    this.#settings = settings;
    this.#options = options;
  }

  static async start(settings: LoadSettings, options: LoadOptions): Promise<WorkerModel> {
    const model = new WorkerModel(settings, options);
    await model.start(options.signal);
    return model;
  }

  get info(): WebGPUInfo {
    return this.#info as WebGPUInfo;
  }

  async embed(texts: readonly string[], signal?: AbortSignal): Promise<number[][]> {
    const pending = [...texts];
    const host = await this.ready(signal);
    const vectors: number[][] = [];
    for (const text of pending)
      vectors.push(
        await host.call((server) => server.embed(text, !cacheIsFull), signal).catch(noteFullCache),
      );
    return vectors;
  }

  protected launch(): Promise<WorkerHost> {
    return guardingTab(this.#settings.source, () => this.#load());
  }

  async #load(): Promise<WorkerHost> {
    const host = this.adopt(
      () =>
        new WorkerHost((progress) =>
          progress.type === "notice"
            ? notify(this.#options, progress.message)
            : this.#options.onProgress?.(progress),
        ),
    );
    const wanted = this.gpuProblem ? "cpu" : this.#settings.device;
    let onGpu = false;
    let { gpuProblem } = this;
    try {
      const started = await host.call((server) => server.start(wanted, host.runtimeFiles));
      onGpu = started.device === "webgpu";
      gpuProblem ??= started.gpuProblem;
      const info = await this.#loadIn(host).catch(noteFullCache);
      if (gpuProblem && !this.#info?.gpuProblem)
        notify(
          this.#options,
          `Running on ${info.device === "wasm" ? "WASM" : "the CPU"}, which is slower: ${gpuProblem}`,
        );
      this.#info = { ...info, ...(gpuProblem && { gpuProblem }) };
      return host;
    } catch (error) {
      await host.kill();
      const runtimeFault =
        GerbilError.is(error, "runtime_failed") ||
        GerbilError.is(error, "runtime_crashed") ||
        GerbilError.is(error, "model_too_large");
      if (gpuProblem && (runtimeFault || GerbilError.is(error, "model_unsupported"))) {
        const { code, message } = error as GerbilError;
        const both = `${this.#settings.source.id} runs neither on WebGPU nor without it. ${gpuProblem} Without WebGPU: ${message}`;
        throw new GerbilError(code, both, { cause: error });
      }
      if (!onGpu || !runtimeFault || this.disposed) throw error;
      this.gpuProblem = `WebGPU failed. ${messageOf(error)}`;
      return this.#load();
    }
  }

  /** Loads the model or, if that does not suit the page, the one that the caller then chooses. */
  async #loadIn(host: WorkerHost, accepted = false): Promise<WebGPUInfo> {
    const loaded = await host.call<WebGPUInfo | Unsuitable>((server) =>
      server.load(this.#settings, this.#cached, accepted),
    );
    if (!("tooSlow" in loaded)) return loaded;
    const { onUnsuitable, signal } = this.#options;
    if (!onUnsuitable) notify(this.#options, loaded.message);
    const named = await untilAborted(Promise.resolve(onUnsuitable?.(loaded)), signal);
    const chosen = named ? parseSource(named) : this.#settings.source;
    const stays = chosen.id === loaded.model && chosen.dtype === this.#settings.source.dtype;
    if (stays) this.#storable = loaded.storable;
    else this.#settings = { ...this.#settings, source: chosen };
    return this.#loadIn(host, stays);
  }

  get #cached(): boolean {
    return this.#storable && !cacheIsFull;
  }
}

function noteFullCache(error: unknown): never {
  cacheIsFull ||= GerbilError.is(error, "disk_full");
  throw error;
}
