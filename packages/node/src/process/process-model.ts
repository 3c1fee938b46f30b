import { GerbilError, type Model } from "@gerbil/core";
import { HostedModel, messageOf } from "@gerbil/core/internal";
import type { Work } from "../llama/shared-context.ts";
import type { Device, LlamaInfo } from "../llama-info.ts";
import type { LazyModel } from "../models/lazy-model.ts";
import { ChildHandle, restartNote } from "./child-handle.ts";
import type { LoadSettings } from "./model-server.ts";

export interface ProcessSettings {
  load: LoadSettings;
  device: Device | "auto";
  onNotice(message: string): void;
  embeddingModel?: LazyModel;
  /** Gives the judge of a model that is not one itself. */
  judge?: { get(signal?: AbortSignal): Promise<Model | undefined>; dispose(): Promise<void> };
  standsInFor?: string;
  spawn?(): ChildHandle;
}

const isFromOutside = (signal: NodeJS.Signals | null): boolean =>
  signal === "SIGKILL" || signal === "SIGTERM";

/** A Model that lives in a child process, which is started again after it dies. */
export class ProcessModel extends HostedModel<ChildHandle> implements Model<LlamaInfo> {
  readonly #settings: ProcessSettings;
  #info: LlamaInfo | undefined;

  private constructor(settings: ProcessSettings) {
    super();
    this.#settings = settings;
  }

  static async start(settings: ProcessSettings, signal?: AbortSignal): Promise<ProcessModel> {
    const model = new ProcessModel(settings);
    await model.start(signal);
    return model;
  }

  get info(): LlamaInfo {
    return this.#info as LlamaInfo;
  }

  /** What its present process has computed. */
  async work(): Promise<Work> {
    return (await this.ready()).call((server) => server.work());
  }

  async embed(texts: readonly string[], signal?: AbortSignal): Promise<number[][]> {
    const { embeddingModel } = this.#settings;
    if (!embeddingModel) throw new GerbilError("model_unsupported", "No embedding model was named.");
    const pending = [...texts];
    const { path } = await embeddingModel.file(signal);
    const child = await this.ready(signal);
    const vectors: number[][] = [];
    // One text a message: an abort leaves no work queued in the child, and a long list holds up no other caller.
    for (const text of pending) {
      vectors.push(await child.call((server) => server.embed(text, path), signal));
    }
    return vectors;
  }

  async defaultJudge(signal?: AbortSignal): Promise<Model | undefined> {
    return this.#settings.judge?.get(signal);
  }

  override async dispose(): Promise<void> {
    await Promise.all([super.dispose(), this.#settings.judge?.dispose()]);
  }

  protected override async isBlameless(child: ChildHandle): Promise<boolean> {
    return !child.alive && isFromOutside(await child.exited);
  }

  protected async launch(): Promise<ChildHandle> {
    const { load, standsInFor, spawn = () => new ChildHandle() } = this.#settings;
    const wanted = this.gpuProblem ? "cpu" : this.#settings.device;
    const child = this.adopt(spawn);
    let device = wanted;
    try {
      const started = await child.call((server) => server.start(wanted));
      device = started.device;
      this.gpuProblem ??= started.gpuProblem;
      const loaded = await child.call((server) => server.load(load));
      const gpuProblem = this.gpuProblem ?? loaded.gpuProblem;
      if (gpuProblem && !this.#info?.gpuProblem)
        this.#settings.onNotice(
          `Running on the CPU, because the GPU ${gpuProblem === (started.gpuProblem ?? loaded.gpuProblem) ? "is not used" : "failed"}: ${gpuProblem}`,
        );
      this.#info = {
        ...loaded,
        path: load.path,
        pid: child.pid,
        ...(gpuProblem && { gpuProblem }),
        ...(standsInFor && { standsInFor }),
      };
    } catch (error) {
      // At the first start a kill may mean that the GPU's share of memory was too much. Later the device has proved itself.
      const blameless = this.#info && (await this.isBlameless(child));
      await child.kill();
      if (device === "cpu" || this.disposed || blameless) throw error;
      this.gpuProblem = messageOf(error).replace(restartNote, "");
      return this.launch();
    }
    void child.exited.then((signal) => {
      // Any other end of a process on the GPU is likely its driver's doing.
      if (device !== "cpu" && !isFromOutside(signal)) {
        this.gpuProblem ??= `the process crashed on ${device} (${signal ?? "it exited"})`;
      }
    });
    return child;
  }
}
