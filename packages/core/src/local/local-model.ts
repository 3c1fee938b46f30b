import { CheckedTurn } from "../checks/checked-turn.ts";
import { Speedometer } from "../decoder/speedometer.ts";
import { LruCache } from "../lru-cache.ts";
import type { Model, ModelEvent, ModelInfo, ModelRequest } from "../model/model.ts";
import { withOneSystem } from "../model/system-messages.ts";
import type { Strategy } from "../strategies/strategy.ts";
import { chooseStrategy, type StrategyOptions } from "./choose-strategy.ts";

export interface LocalModelOptions extends StrategyOptions {
  device: string;
}

/** A Runtime that takes turns by a Strategy. It runs beside the weights; disposing of the runtime is its owner's job. */
export class LocalModel implements Omit<Model, "dispose"> {
  readonly info: ModelInfo;
  readonly handlesChecks = true;
  readonly handlesLaterSystem = true;
  readonly #strategy: Strategy;
  readonly #speedometer = new Speedometer();
  /** The checks put some questions to the model again and again. */
  readonly #scores = new LruCache<string, number>(128);

  constructor(options: LocalModelOptions) {
    const { model, device, runtime } = options;
    this.#strategy = chooseStrategy({ ...options, speedometer: this.#speedometer });
    this.info = { model, format: this.#strategy.format.name, device, contextSize: runtime.contextSize };
  }

  async countTokens(request: ModelRequest): Promise<number> {
    return this.#strategy.countTokens(request);
  }

  async *turn(given: ModelRequest, aborted?: AbortSignal): AsyncGenerator<ModelEvent> {
    const request = { ...given, checks: given.tools.length > 0 && (given.checks ?? given.grammar !== false) };
    const { signal = aborted, speed } = request.trace ? this.#speedometer.start(aborted) : {};
    // The checks read all system text as one message. The model reads each in its place.
    const checked = withOneSystem(request);
    const events = new CheckedTurn(checked, {
      model: this.info.model,
      calibration: this.#strategy.calibration,
      propose: (each) =>
        this.#strategy.propose(
          each.messages === checked.messages ? { ...each, messages: request.messages } : each,
          signal,
        ),
      score: (...question) => this.#score(question, signal),
    });
    for await (const event of events) {
      if (speed && event.type === "finish") yield speed;
      yield event;
    }
  }

  async #score(question: [string, string, string], signal: AbortSignal | undefined): Promise<number> {
    const key = JSON.stringify(question);
    return this.#scores.get(key) ?? this.#scores.set(key, await this.#strategy.score(question, signal));
  }
}
