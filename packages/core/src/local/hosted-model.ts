import { untilAborted } from "../abort.ts";
import { contextOverflow } from "../decoder/context-overflow.ts";
import { GerbilError, messageOf } from "../errors.ts";
import type { Message } from "../model/message.ts";
import type { ModelEvent, ModelRequest } from "../model/model.ts";
import type { Host } from "./host.ts";

/** A TurnServer from afar. */
interface RemoteTurns {
  countTokens(request: ModelRequest): Promise<number>;
  score(request: ModelRequest, text: string): Promise<number>;
  begin(id: number, request: ModelRequest): Promise<void>;
  pull(id: number): Promise<ModelEvent[]>;
  end(id: number): Promise<void>;
}

/** No tokenizer's tokens are longer on average, even in a text of indentation. */
const maxCharactersPerToken = 32;

/** What a prompt has at the least. One that is far too long is known by this, before it is sent to the host, where other turns would wait for it. */
function leastTokens({ messages }: ModelRequest): number {
  const characters = (message: Message): number =>
    message.content.length +
    (message.role === "assistant"
      ? JSON.stringify(message.toolCalls?.map(({ args }) => args) ?? []).length
      : 0);
  return Math.floor(
    messages.reduce((sum, message) => sum + 1 + characters(message) / maxCharactersPerToken, 0),
  );
}

/** The turns of a Model that lives in a Host, which is started again after it dies. */
export abstract class HostedModel<H extends Pick<Host<RemoteTurns>, "alive" | "call" | "kill">> {
  readonly local = true;
  readonly handlesLaterSystem = true;
  abstract readonly info: { contextSize: number; device: string };
  protected disposed = false;
  /** Why the GPU is not used. Once it is set, `launch` loads on the CPU. */
  protected gpuProblem: string | undefined;
  /** Hosts on a GPU that have not yet finished a turn. */
  readonly #unprovenGpus = new WeakSet<H>();
  #host: H | undefined;
  #starting: Promise<H> | undefined;
  #turns = 0;

  async countTokens(request: ModelRequest): Promise<number> {
    const host = await this.ready();
    const least = leastTokens(request);
    return least >= this.info.contextSize ? least : host.call((server) => server.countTokens(request));
  }

  async score(request: ModelRequest, text: string, signal?: AbortSignal): Promise<number> {
    const host = await this.ready(signal);
    this.#checkFit(request);
    return host.call((server) => server.score(request, text), signal);
  }

  #checkFit(request: ModelRequest): void {
    const least = leastTokens(request);
    if (least >= this.info.contextSize) throw contextOverflow(`at least ${least}`, this.info.contextSize);
  }

  /** A GPU can load a model and fail at its first decode. That turn is then taken again, on the CPU. */
  async *turn(request: ModelRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    const host = await this.ready(signal);
    let hasOutput = false;
    try {
      for await (const event of this.#turnOn(host, request, signal)) {
        hasOutput ||= event.type !== "prompt";
        if (event.type === "finish") this.#unprovenGpus.delete(host);
        yield event;
      }
    } catch (error) {
      const failed = GerbilError.is(error, "runtime_failed") || GerbilError.is(error, "runtime_crashed");
      if (!failed || this.disposed || !this.#unprovenGpus.has(host)) throw error;
      if (!this.gpuProblem && (await this.isBlameless(host))) throw error;
      this.gpuProblem ??= messageOf(error).replace(/ The next call starts a new one\./, "");
      await host.kill();
      if (hasOutput) throw error;
      yield* this.turn(request, signal);
    }
  }

  async *#turnOn(host: H, request: ModelRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    this.#checkFit(request);
    const id = ++this.#turns;
    try {
      await host.call((server) => server.begin(id, request), signal);
      for (;;) {
        const events = await host.call((server) => server.pull(id), signal);
        yield* events;
        if (events.at(-1)?.type === "finish") return;
      }
    } finally {
      // A dead host has nothing to end.
      host.call((server) => server.end(id)).catch(() => {});
    }
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    await this.#host?.kill();
  }

  /** Makes a host with `adopt`, and loads the model in it. */
  protected abstract launch(): Promise<H>;

  /** Whether a host that failed was ended from outside, which says nothing about its device. */
  protected async isBlameless(_host: H): Promise<boolean> {
    return false;
  }

  /** A new host, which disposal will kill even while it loads. */
  protected adopt(spawn: () => H): H {
    if (this.disposed) throw new GerbilError("engine_disposed", "The engine was disposed. Create another.");
    this.#host = spawn();
    return this.#host;
  }

  /** The first launch. If it fails or is aborted, nothing is left running. */
  protected async start(signal?: AbortSignal): Promise<void> {
    try {
      await this.ready(signal);
    } catch (error) {
      await this.dispose();
      throw error;
    }
  }

  protected async ready(signal?: AbortSignal): Promise<H> {
    signal?.throwIfAborted();
    if (!this.#starting && this.#host?.alive) return this.#host;
    this.#starting ??= this.launch()
      .then((host) => {
        if (!["cpu", "wasm"].includes(this.info.device)) this.#unprovenGpus.add(host);
        return host;
      })
      .finally(() => {
        this.#starting = undefined;
      });
    return untilAborted(this.#starting, signal);
  }
}
