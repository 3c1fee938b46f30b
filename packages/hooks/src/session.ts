import { type Engine, GerbilError, type Message } from "@gerbil/core";
import { type InputEntry, messageOf, Thread } from "@gerbil/core/internal";
import { Exchange, leaving } from "./exchange.ts";
import { ModelHolder } from "./model-holder.ts";
import type { UseAgentOptions } from "./options.ts";
import { SavedRuns } from "./saved-runs.ts";
import { type AgentState, blank, type Show, unloaded, unstarted } from "./state.ts";

/** Where a hook's runs are saved, and how restoring them went. */
interface Place {
  id: string | undefined;
  /** A store may be a new object on each render, so only its coming and going counts as a change. */
  lasts: boolean;
  saved: SavedRuns;
  restored?: boolean;
  failure?: unknown;
}

/** The state, and the id of the conversation that it shows. */
type Snapshot = AgentState & { id: string | undefined };

function placeOf({ id, store }: UseAgentOptions): Place {
  return { id, lasts: id !== undefined && Boolean(store), saved: new SavedRuns(id, store) };
}

/** An agent hook's state, apart from React. With `remembers`, its runs make one conversation. */
export class Session {
  options: UseAgentOptions;
  readonly #remembers: boolean;
  readonly #listeners = new Set<() => void>();
  readonly #model = new ModelHolder((change) => this.#set(change));
  #state: Snapshot;
  #thread: Thread;
  #place: Place;
  #exchange: Exchange | undefined;
  /** Aborts the runs so far. Each stop, reset or newer run makes another. */
  #stopper = new AbortController();
  /** Counts the resets, and the runs that replace an earlier one. What a run from before does is not shown. */
  #era = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #running = 0;
  #mounts = 0;
  /** After unmounting, nothing would release a model or stop a run, so none starts. */
  #gone = false;

  constructor(options: UseAgentOptions, remembers: boolean, history: readonly Message[] = []) {
    this.options = options;
    this.#remembers = remembers;
    this.#thread = new Thread(history);
    this.#place = placeOf(options);
    this.#state = { ...blank, ...unloaded, isRunning: false, messages: [...history], id: options.id };
  }

  readonly snapshot = (): Snapshot => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Returns what to call on unmounting. StrictMode mounts again at once, and then nothing is torn down. */
  mount(): () => void {
    this.#mounts++;
    this.#gone = false;
    return () => {
      this.#mounts--;
      queueMicrotask(() => {
        this.#gone = this.#mounts === 0;
        if (!this.#gone) return;
        this.#abort(leaving);
        this.#model.letGo();
        this.#place.restored = false;
      });
    };
  }

  /** Drops the engine if the options name another. A run that waits holds none, and goes on with the new one. */
  followModel(): void {
    if (!this.#model.holdsOther(this.options)) return;
    if (!this.#state.question) this.stop();
    this.#model.letGo();
    this.#set({ error: null });
  }

  /** Shows the run that is saved under the options' id, unless that was done already. */
  followId(): void {
    const wanted = placeOf(this.options);
    if (wanted.id !== this.#place.id || wanted.lasts !== this.#place.lasts) {
      this.#place = wanted;
      this.#clear(leaving);
    }
    const [place, era] = [this.#place, this.#era];
    if (place.restored || this.#gone) return;
    place.restored = true;
    this.#enqueue(async (show, stopped) => {
      place.failure = undefined;
      const newest = await place.saved.newest().catch((failure: unknown) => {
        Object.assign(place, { restored: false, failure });
        throw failure;
      });
      if (!newest || era !== this.#era) return "";
      const messages = (newest.entries[0] as InputEntry).messages.filter(({ role }) => role !== "system");
      this.#thread = new Thread(messages.slice(0, -1));
      show({ messages });
      return this.#whileRunning(() => this.#newExchange(show, stopped).restore(newest.runId, newest.entries));
    }).catch(() => {});
  }

  readonly load = async (): Promise<void> => {
    // When a hidden component is shown again, its children's effects run before its own.
    if (this.#gone) await Promise.resolve();
    if (this.#gone) return;
    this.followModel();
    await this.#model.load(this.options);
  };

  readonly run = async (prompt: string): Promise<string> => {
    this.followModel();
    this.followId();
    if (!this.#remembers) this.#abandon();
    return this.#whileRunning(() =>
      this.#enqueue(async (show, stopped) => {
        if (stopped.aborted || this.#gone) return "";
        if (typeof prompt !== "string")
          throw new GerbilError("invalid_prompt", "run() takes the prompt as a string.");
        if (!this.#remembers) this.#thread = new Thread([]);
        // This run would replace a conversation that it has not read.
        else if (this.#place.failure) throw this.#place.failure;
        show({ ...blank, messages: [...this.#thread.history, { role: "user", content: prompt }] });
        return this.#newExchange(show, stopped).start(prompt);
      }),
    );
  };

  readonly respond = async (value: unknown): Promise<void> => {
    this.followId();
    return this.#exchange?.respond(value);
  };

  readonly stop = (): void => this.#abort();

  readonly reset = (): void => {
    this.followId();
    this.#clear();
    const { saved } = this.#place;
    this.#enqueue(() => saved.clear().then(() => "")).catch(() => {});
  };

  /** Does work after all earlier work. A failure is shown, unless a stop caused it. */
  #enqueue(work: (show: Show, stopped: AbortSignal) => Promise<string>): Promise<string> {
    const [show, stopped] = [this.#showInEra(), this.#stopper.signal];
    const done = this.#queue
      .then(() => work(show, stopped))
      .catch((error: unknown) => {
        if (stopped.aborted) return "";
        show({ error: messageOf(error), streamingText: "" });
        throw error;
      })
      .finally(() => show({ messages: structuredClone(this.#thread.history) }));
    this.#queue = done.catch(() => {});
    return done;
  }

  #newExchange(show: Show, stopped: AbortSignal): Exchange {
    const engine = (): Promise<Engine> => {
      this.followModel();
      return this.#model.engine(this.options);
    };
    const { saved } = this.#place;
    this.#exchange = new Exchange({
      options: () => this.options,
      engine,
      thread: this.#thread,
      saved,
      show,
      stopped,
    });
    return this.#exchange;
  }

  #showInEra(): Show {
    const era = this.#era;
    return (change) => void (era === this.#era && this.#set(change));
  }

  /** Shows the hook as running until the work has settled. */
  async #whileRunning(work: () => Promise<string>): Promise<string> {
    const era = this.#era;
    this.#set({ isRunning: true, ...(++this.#running === 1 && blank) });
    try {
      return await work();
    } finally {
      if (era === this.#era) this.#set({ isRunning: --this.#running > 0 });
    }
  }

  #abort(reason?: unknown): void {
    this.#stopper.abort(reason);
    this.#stopper = new AbortController();
  }

  #abandon(reason?: unknown): void {
    this.#abort(reason);
    this.#era++;
    this.#running = 0;
  }

  #clear(reason?: unknown): void {
    this.#abandon(reason);
    this.#thread = new Thread([]);
    this.#set({ ...unstarted, id: this.#place.id });
  }

  #set(change: Partial<Snapshot>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
