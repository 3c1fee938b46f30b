import type { ModelEvent, ModelRequest } from "../model/model.ts";
import type { LocalModel } from "./local-model.ts";
import { throwOverWire } from "./wire.ts";

/** A turn runs ahead of its reader, so that a slow reader never holds a sequence. */
interface RunningTurn {
  events: ModelEvent[];
  failure?: unknown;
  controller: AbortController;
  wake?(): void;
}

/** Waking the reader takes a core from the model's threads for milliseconds, so fast text is sent in pieces this far apart. */
const textIntervalMs = 80;

/** Offers a LocalModel to another thread or process, which pulls each turn's events. It rejects with WireErrors. */
export class TurnServer {
  protected model: LocalModel | undefined;
  readonly #turns = new Map<number, RunningTurn>();

  countTokens(request: ModelRequest): Promise<number> {
    return (this.model as LocalModel).countTokens(request).catch(throwOverWire);
  }

  score(request: ModelRequest, text: string): Promise<number> {
    return (this.model as LocalModel).score(request, text).catch(throwOverWire);
  }

  begin(id: number, request: ModelRequest): void {
    const turn: RunningTurn = { events: [], controller: new AbortController() };
    this.#turns.set(id, turn);
    void this.#run(turn, request);
  }

  /** The turn's events since the last pull, waiting until there is one. */
  async pull(id: number): Promise<ModelEvent[]> {
    const turn = this.#turns.get(id);
    if (!turn) return [];
    while (turn.events.length === 0) {
      if (turn.failure) throwOverWire(turn.failure);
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

  async #run(turn: RunningTurn, request: ModelRequest): Promise<void> {
    let pause: ReturnType<typeof setTimeout> | undefined;
    // Text that comes during a pause leaves at its end, for the model may by then be writing a long call.
    const sendText = (): void => {
      pause = turn.events.length > 0 ? setTimeout(sendText, textIntervalMs) : undefined;
      if (pause) turn.wake?.();
    };
    try {
      for await (const event of (this.model as LocalModel).turn(request, turn.controller.signal)) {
        turn.events.push(event);
        // No call runs before the turn has ended, so it travels with a later event.
        if (event.type === "call") continue;
        if (!("text" in event)) turn.wake?.();
        else if (!pause) sendText();
      }
    } catch (error) {
      turn.failure = error;
      turn.wake?.();
    } finally {
      clearTimeout(pause);
    }
  }
}
