import {
  type AgentEvent,
  type AgentStep,
  type Chat,
  type Engine,
  GerbilError,
  type Message,
  type Progress,
} from "@gerbil/core";
import { anySignal, type EngineLease, messageOf, untilAborted } from "@gerbil/core/internal";
import { leaseEngine } from "./lease-engine.ts";
import { liveTools } from "./live-tools.ts";
import { modelKey, type UseAgentOptions } from "./options.ts";

/** What an agent hook shows. */
export interface AgentState {
  /** The calls, results and answer of the newest run. */
  steps: AgentStep[];
  /** The final text alone. Empty until there is one. */
  answer: string;
  /** The text of the model's present turn, as it is written. */
  streamingText: string;
  isRunning: boolean;
  /** Whether the model is loaded. */
  isReady: boolean;
  /** While the model loads. */
  progress: Progress | null;
  error: string | null;
  /** What is loaded, and on which device. */
  info: Engine["info"] | null;
  /** The conversation, as `chat.history` gives it, and the message that is being answered. */
  messages: Message[];
}

const blank = { steps: [], answer: "", streamingText: "", error: null };
const unloaded = { isReady: false, progress: null, info: null };

/** An agent hook's state, apart from React. With `remembers`, its runs make one conversation. */
export class Session {
  options: UseAgentOptions;
  readonly #remembers: boolean;
  readonly #listeners = new Set<() => void>();
  #state: AgentState;
  #held: { target: unknown; lease: EngineLease; dropped?: boolean } | undefined;
  #history: Message[];
  /** Its view of the history, and so its cached tokens, lasts as long as the engine and the system text. */
  #chat: { engine: Engine; system: string | undefined; chat: Chat } | undefined;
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
    this.#history = [...history];
    this.#state = { ...blank, ...unloaded, isRunning: false, messages: this.#history };
  }

  readonly snapshot = (): AgentState => this.#state;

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
        if (this.#gone) this.#letGo();
      });
    };
  }

  /** Drops the engine if the options name another. */
  followModel(): void {
    if (this.#held && this.#held.target !== this.#target()) {
      this.#letGo();
      this.#set({ error: null });
    }
  }

  readonly load = async (): Promise<void> => {
    // When a hidden component is shown again, its children's effects run before its own.
    if (this.#gone) await Promise.resolve();
    if (this.#gone) return;
    const [loading, held] = [this.#engine(), this.#held];
    await loading.catch((error: unknown) => {
      if (!held?.dropped) throw error;
    });
  };

  readonly run = async (prompt: string): Promise<string> => {
    this.followModel();
    if (!this.#remembers) this.#abandon();
    const [era, stopped] = [this.#era, this.#stopper.signal];
    const show = (change: Partial<AgentState>): void => void (era === this.#era && this.#set(change));
    this.#running++;
    show({ isRunning: true, ...(this.#running === 1 && blank) });
    const answer = this.#queue.then(() => this.#answer(prompt, stopped, show));
    this.#queue = answer.catch(() => {});
    try {
      return await answer;
    } catch (error) {
      show({ error: messageOf(error), streamingText: "" });
      throw error;
    } finally {
      if (era === this.#era) this.#set({ isRunning: --this.#running > 0 });
    }
  };

  readonly stop = (): void => {
    this.#stopper.abort();
    this.#stopper = new AbortController();
  };

  readonly reset = (): void => {
    this.#abandon();
    this.#history = [];
    this.#chat = undefined;
    this.#set({ ...blank, isRunning: false, messages: [] });
  };

  async #answer(
    prompt: string,
    stopped: AbortSignal,
    show: (change: Partial<AgentState>) => void,
  ): Promise<string> {
    if (stopped.aborted || this.#gone) return "";
    if (typeof prompt !== "string")
      throw new GerbilError("invalid_prompt", "run() takes the prompt as a string.");
    const era = this.#era;
    show({
      ...blank,
      messages: this.#remembers ? [...this.#history, { role: "user", content: prompt }] : [],
    });
    try {
      const engine = await untilAborted(this.#engine(), anySignal(stopped, this.options.signal));
      stopped.throwIfAborted();
      const {
        model: _model,
        engine: _engine,
        engineOptions: _options,
        autoLoad: _auto,
        system,
        ...options
      } = this.options;
      if (!this.#remembers || this.#chat?.engine !== engine || this.#chat.system !== system)
        this.#chat = { engine, system, chat: engine.chat({ system, history: this.#history }) };
      const { chat } = this.#chat;
      const reply = chat.ask(prompt, {
        ...options,
        tools: liveTools(() => this.options.tools ?? []),
        onStep: (step) => {
          show({
            steps: [...this.#state.steps, step],
            ...(step.kind === "tool_call" && { streamingText: "" }),
          });
          this.options.onStep?.(step);
        },
        onEvent: (event: AgentEvent) => {
          if (event.type === "text") show({ streamingText: this.#state.streamingText + event.text });
          this.options.onEvent?.(event);
        },
        approve: (call) => this.options.approve?.(call) ?? false,
      });
      const stop = (): void => chat.stop();
      stopped.addEventListener("abort", stop);
      const answer = await reply.completed().finally(() => {
        stopped.removeEventListener("abort", stop);
        if (this.#remembers && era === this.#era) this.#history = chat.history;
      });
      show({ answer, streamingText: "" });
      return answer;
    } catch (error) {
      if (stopped.aborted) return "";
      throw error;
    } finally {
      show({ messages: this.#history });
    }
  }

  async #engine(): Promise<Engine> {
    this.followModel();
    if (!this.#held) {
      const lease = leaseEngine(this.options, (progress) => {
        if (!this.#state.isReady && progress.type !== "notice") this.#set({ progress });
      });
      this.#held = { target: this.#target(), lease };
      this.#set({ error: null });
    }
    const held = this.#held;
    try {
      const engine = await held.lease.engine;
      if (this.#held === held && !this.#state.isReady)
        this.#set({ isReady: true, progress: null, info: engine.info });
      return engine;
    } catch (error) {
      if (this.#held === held) {
        held.lease.release();
        this.#held = undefined;
        this.#set({ ...unloaded, error: messageOf(error) });
      }
      throw error;
    }
  }

  #target(): unknown {
    return this.options.engine ?? modelKey(this.options);
  }

  #abandon(): void {
    this.stop();
    this.#era++;
    this.#running = 0;
  }

  #letGo(): void {
    this.stop();
    if (this.#held) this.#held.dropped = true;
    this.#held?.lease.release();
    this.#held = undefined;
    this.#set(unloaded);
  }

  #set(change: Partial<AgentState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
