import type { Engine, FetchOptions } from "@gerbil/core";
import { hideSecrets, messageOf } from "@gerbil/core/internal";
import type { ModelFlags } from "../engine/load-engine.ts";
import { progressLine } from "../terminal/progress.ts";

interface SlotCallbacks {
  load(flags: ModelFlags, options: FetchOptions): Promise<Engine>;
  /** Takes an engine that has been replaced. */
  retire(engine: Engine): void;
  notify(message: string): void;
  changed(): void;
}

/** The model in use. It is replaced only once another has loaded. */
export class ModelSlot {
  engine: Engine | undefined;
  /** What `engine` was loaded with. */
  flags: ModelFlags;
  /** Set while a model loads. */
  progress: string | undefined;
  /** Set while an engine that has loaded downloads its embedding model. */
  fetching: string | undefined;
  /** Called as that download goes on, and when it ends. */
  onFetching: (() => void) | undefined;
  /** Why the last load failed. */
  problem: string | undefined;
  readonly #callbacks: SlotCallbacks;
  #loading: Promise<void> = Promise.resolve();
  #stopper = new AbortController();

  constructor(flags: ModelFlags, callbacks: SlotCallbacks) {
    this.flags = flags;
    this.#callbacks = callbacks;
  }

  switchTo(flags: ModelFlags): void {
    this.cancel();
    this.#stopper = new AbortController();
    [this.progress, this.problem] = [`Loading ${hideSecrets(flags.model ?? "the model")}…`, undefined];
    this.#loading = this.#load(flags, this.#stopper.signal);
  }

  cancel(): void {
    this.#stopper.abort();
    this.progress = undefined;
  }

  /** The engine, once no load is under way. With none, the first is tried again: its server may be up by now. */
  async ready(): Promise<Engine> {
    if (!this.engine && !this.progress) this.switchTo(this.flags);
    while (this.progress) await this.#loading;
    if (this.engine) return this.engine;
    throw new Error(`${this.problem ?? "No model is loaded."} Choose a model in view 4.`);
  }

  async #load(flags: ModelFlags, signal: AbortSignal): Promise<void> {
    const { load, retire, notify, changed } = this.#callbacks;
    let isLoaded = false;
    try {
      const engine = await load(flags, {
        signal,
        onProgress: (progress) => {
          if (progress.type === "notice") notify(progress.message);
          else if (isLoaded) {
            this.fetching = progress.type === "load" ? undefined : progressLine(progress);
            this.onFetching?.();
          } else if (!signal.aborted) this.progress = progressLine(progress);
          changed();
        },
      });
      isLoaded = true;
      if (signal.aborted) return retire(engine);
      if (this.engine) retire(this.engine);
      [this.engine, this.flags] = [engine, flags];
    } catch (error) {
      if (signal.aborted) return;
      this.problem = hideSecrets(messageOf(error));
    }
    this.progress = undefined;
    changed();
  }
}
