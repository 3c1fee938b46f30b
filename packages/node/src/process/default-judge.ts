import { GerbilError } from "@gerbil/core";
import { anySignal, type FetchOptions, messageOf, ownModel, untilAborted } from "@gerbil/core/internal";
import { LazyModel } from "../models/lazy-model.ts";
import { parseSource } from "../models/source.ts";
import type { LoadSettings } from "./model-server.ts";
import { ProcessModel, type ProcessSettings } from "./process-model.ts";

type JudgeSettings = Omit<ProcessSettings, "load"> & { load: Omit<LoadSettings, "model" | "path"> };

/** How long a judge that could not be had is done without, before it is tried again. */
const retryMs = 300_000;

/** Gerbil's own model in a process of its own, which is fetched and started when a call first needs it. */
export class DefaultJudge {
  readonly #settings: JudgeSettings;
  readonly #file: LazyModel;
  readonly #disposal = new AbortController();
  #model: Promise<ProcessModel> | undefined;
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(settings: JudgeSettings, options: FetchOptions) {
    this.#settings = settings;
    this.#file = new LazyModel(parseSource(ownModel.id), options);
  }

  /** Undefined, after a notice, if it cannot be downloaded or loaded. */
  async get(signal?: AbortSignal): Promise<ProcessModel | undefined> {
    if (Date.now() - this.#failedAt < retryMs) return undefined;
    const stop = anySignal(this.#disposal.signal, signal);
    try {
      const { id: model, path } = await this.#file.file(stop);
      const load = { ...this.#settings.load, model, path };
      this.#model ??= ProcessModel.start({ ...this.#settings, load }, this.#disposal.signal);
      return await untilAborted(this.#model, stop);
    } catch (error) {
      stop.throwIfAborted();
      if (this.#failedAt === Number.NEGATIVE_INFINITY)
        this.#settings.onNotice(
          `The judge ${ownModel.id} is not available, so the model judges its own calls, which stops fewer wrong ones. ${messageOf(error)}`,
        );
      this.#failedAt = Date.now();
      this.#model = undefined;
      return undefined;
    }
  }

  async dispose(): Promise<void> {
    this.#disposal.abort(new GerbilError("engine_disposed", "The engine was disposed. Create another."));
    await (await this.#model?.catch(() => undefined))?.dispose();
  }
}
