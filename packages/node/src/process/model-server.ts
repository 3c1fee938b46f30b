import type { ModelInfo } from "@gerbil/core";
import { LocalModel, loadFormat, TurnServer, throwOverWire } from "@gerbil/core/internal";
import { Backend, type BackendFacts, type RuntimeSettings } from "../llama/backend.ts";
import type { Embedder } from "../llama/embedder.ts";
import type { Work } from "../llama/shared-context.ts";
import type { Device } from "../llama-info.ts";

export interface LoadSettings extends RuntimeSettings {
  model: string;
  /** A name or a file URL. */
  format?: string;
  speculation?: boolean;
  chatTemplate?: string;
}

/** What the child process offers. Its methods reject with a WireError. */
export class ModelServer extends TurnServer {
  #backend: Backend | undefined;
  #work: Work | undefined;
  #embedder: Promise<Embedder> | undefined;

  async start(device: Device | "auto"): Promise<{ device: Device; gpuProblem?: string }> {
    this.#backend = await Backend.start(device).catch(throwOverWire);
    return { device: this.#backend.device, gpuProblem: this.#backend.gpuProblem };
  }

  async load(
    settings: LoadSettings,
  ): Promise<ModelInfo & { device: Device; threads: number; gpuProblem?: string }> {
    try {
      const format = settings.format && (await loadFormat(settings.format));
      const { runtime, template, device, gpuProblem, threads, work } = await (this.#backend as Backend).load(
        settings,
      );
      this.#work = work;
      this.model = new LocalModel({ ...settings, format, runtime, device, template });
      return { ...this.model.info, device, threads, ...(gpuProblem && { gpuProblem }) };
    } catch (error) {
      return throwOverWire(error);
    }
  }

  describe(): Promise<BackendFacts> {
    return (this.#backend as Backend).describe().catch(throwOverWire);
  }

  work(): Work {
    return this.#work as Work;
  }

  /** The first call loads the embedding model. */
  embed(text: string, path: string): Promise<number[]> {
    this.#embedder ??= (this.#backend as Backend).loadEmbedder(path).catch((error: unknown) => {
      this.#embedder = undefined;
      throw error;
    });
    return this.#embedder.then((embedder) => embedder.embed(text)).catch(throwOverWire);
  }
}
