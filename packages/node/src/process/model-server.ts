import type { ModelEvent, ModelInfo, ModelRequest } from "@gerbil/core";
import { LocalModel } from "@gerbil/core/internal";
import { Backend, type Device, type RuntimeSettings } from "../llama/backend.ts";
import type { Embedder } from "../llama/embedder.ts";
import { toWire } from "./endpoint.ts";
import { loadFormat } from "./format-module.ts";

export interface LoadSettings extends RuntimeSettings {
  model: string;
  /** A name or a file URL. */
  format?: string;
  guided?: boolean;
  grounded?: boolean;
  chatTemplate?: string;
}

/** A turn runs ahead of its reader, so that a slow reader never holds a sequence. */
interface RunningTurn {
  events: ModelEvent[];
  failure?: unknown;
  controller: AbortController;
  wake?(): void;
}

/** What the child process offers. Its methods reject with a WireError. */
export class ModelServer {
  #backend: Backend | undefined;
  #model: LocalModel | undefined;
  #embedder: Promise<Embedder> | undefined;
  readonly #turns = new Map<number, RunningTurn>();

  async start(device: Device | "auto"): Promise<{ device: Device; gpuProblem?: string }> {
    this.#backend = await Backend.start(device).catch(rethrow);
    return { device: this.#backend.device, gpuProblem: this.#backend.gpuProblem };
  }

  async load(settings: LoadSettings): Promise<ModelInfo & { device: Device; threads: number }> {
    try {
      const format = settings.format && (await loadFormat(settings.format));
      const { runtime, template, device, threads } = await (this.#backend as Backend).load(settings);
      const source = settings.chatTemplate ?? template.source;
      this.#model = new LocalModel({
        ...settings,
        format,
        runtime,
        device,
        template: { ...template, source },
      });
      return { ...this.#model.info, device, threads };
    } catch (error) {
      return rethrow(error);
    }
  }

  countTokens(request: ModelRequest): Promise<number> {
    return (this.#model as LocalModel).countTokens(request).catch(rethrow);
  }

  /** The first call loads the embedding model. */
  embed(text: string, path: string, threads: number): Promise<number[]> {
    this.#embedder ??= (this.#backend as Backend).loadEmbedder(path, threads).catch((error: unknown) => {
      this.#embedder = undefined;
      throw error;
    });
    return this.#embedder.then((embedder) => embedder.embed(text)).catch(rethrow);
  }

  begin(id: number, request: ModelRequest): void {
    const turn: RunningTurn = { events: [], controller: new AbortController() };
    this.#turns.set(id, turn);
    void (async () => {
      try {
        for await (const event of (this.#model as LocalModel).turn(request, turn.controller.signal)) {
          turn.events.push(event);
          turn.wake?.();
        }
      } catch (error) {
        turn.failure = error;
        turn.wake?.();
      }
    })();
  }

  /** The turn's events since the last pull, waiting until there is one. */
  async pull(id: number): Promise<ModelEvent[]> {
    const turn = this.#turns.get(id);
    if (!turn) return [];
    while (turn.events.length === 0) {
      if (turn.failure) rethrow(turn.failure);
      if (turn.controller.signal.aborted) break;
      await new Promise<void>((wake) => {
        turn.wake = wake;
      });
    }
    return turn.events.splice(0);
  }

  /** Stops the turn if it is still running, and forgets it. */
  end(id: number): void {
    const turn = this.#turns.get(id);
    this.#turns.delete(id);
    turn?.controller.abort();
    turn?.wake?.();
  }
}

function rethrow(error: unknown): never {
  throw toWire(error);
}
