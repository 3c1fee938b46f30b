import { anySignal } from "../../abort.ts";
import { GerbilError } from "../../errors.ts";
import type { Message } from "../../model/message.ts";
import { newId } from "../../new-id.ts";
import { queue } from "../../queue.ts";
import type { StackEntry } from "../../run-log/entries.ts";
import type { AgentEvent } from "../../run-log/events.ts";
import { turnsOf } from "../../run-log/lookup.ts";
import { Stack } from "../../run-log/stack.ts";
import type { Engine } from "../engine.ts";
import { resolveTools, stateOf } from "../engine-state.ts";
import { type RunResult, runResult, runWithTools } from "../run.ts";
import type { RunOptions } from "../run-options.ts";
import { type ChatReply, startReply } from "./reply.ts";
import { Thread } from "./thread.ts";

/** Options of `engine.chat`. They apply to every message. */
export interface ChatOptions extends Partial<RunOptions> {
  /** The conversation to continue: an earlier `chat.history`, or its JSON text. Default: an empty one. */
  history?: readonly Message[] | string;
}

/** A conversation that remembers its messages, tool calls and results. Create one with `engine.chat()`. */
export class Chat {
  readonly #engine: Engine;
  readonly #options: Partial<RunOptions>;
  readonly #thread: Thread;
  #tools: RunOptions["tools"] = [];
  readonly #queue = queue();
  readonly #unfinished = new Set<AbortController>();
  /** The calls that are running, or waiting for approval. */
  readonly #openCalls = new Set<string>();

  /** @internal Use `engine.chat`. */
  constructor(engine: Engine, { history = [], tools = [], ...options }: ChatOptions) {
    this.#engine = engine;
    this.#options = options;
    this.#thread = new Thread(history, { dropsHidden: true });
    this.setTools(tools);
  }

  /**
   * A copy of every finished exchange as plain JSON, including messages that no longer fit in the model's
   * context. It leaves out the `system` option. Pass it as the `history` option to continue later.
   */
  get history(): Message[] {
    return structuredClone(this.#thread.history);
  }

  /** Replaces the tools, starting with the next message. */
  setTools(tools: RunOptions["tools"]): void {
    resolveTools(stateOf(this.#engine), tools, true);
    this.#tools = [...tools];
  }

  /**
   * Sends a message and returns the reply. Messages are answered in order. `options` override the chat's
   * options for this message only.
   *
   * While one of the chat's tools is running or awaiting approval, a new message fails with `chat_busy`.
   */
  ask(prompt: string, options: Omit<Partial<RunOptions>, "system"> = {}): ChatReply {
    const stopper = new AbortController();
    const work = async (write: (text: string) => void): Promise<RunResult> => {
      if (typeof prompt !== "string")
        throw new GerbilError("invalid_prompt", "A chat's message is a string.");
      if (this.#openCalls.size > 0) {
        throw new GerbilError(
          "chat_busy",
          "This chat is waiting for one of its tools, so a tool that asked it would wait for itself. Inside a tool, use " +
            "ctx.generate() or another chat. Outside, wait for the reply or call stop() first.",
        );
      }
      this.#unfinished.add(stopper);
      const answer = this.#queue(() =>
        this.#answer(prompt, { ...this.#options, ...options }, stopper.signal, write),
      );
      return answer.finally(() => this.#unfinished.delete(stopper));
    };
    return startReply(work, () => stopper.abort());
  }

  /** Stops the current reply, aborts any running tool, and drops the messages that are still queued. */
  stop(): void {
    this.#openCalls.clear();
    for (const stopper of this.#unfinished) stopper.abort();
  }

  async #answer(
    prompt: string,
    options: Partial<RunOptions>,
    stopped: AbortSignal,
    write: (text: string) => void,
  ): Promise<RunResult> {
    if (stopped.aborted) return this.#stoppedResult([], "");
    const stack = new Stack(newId("run"), this.#thread.firstEntries(prompt, options.system));
    let [text, gap] = ["", ""];
    const onEvent = (event: AgentEvent): void => {
      if (event.type === "text") {
        write(text ? event.text : gap + event.text);
        [text, gap] = [text + event.text, "\n\n"];
      } else if (event.type === "usage") text = "";
      else if (event.type === "call_start" || event.type === "question") this.#openCalls.add(event.callId);
      else if (event.type === "call_end" || event.type === "refusal") this.#openCalls.delete(event.callId);
      options.onEvent?.(event);
    };
    try {
      const signal = anySignal(stopped, options.signal);
      const run = { tools: this.#tools, ...options, signal, onEvent };
      const result = await runWithTools(stateOf(this.#engine), stack, run, this.#thread.runContext);
      this.#thread.record(stack.entries, text);
      return result;
    } catch (error) {
      // A message that failed before any turn, such as one that is too long, must not block the next.
      if (stopped.aborted || turnsOf(stack.entries).length > 0) this.#thread.record(stack.entries, text);
      if (stopped.aborted) return this.#stoppedResult(stack.entries, text);
      throw error;
    } finally {
      this.#openCalls.clear();
    }
  }

  /** Its messages are the history, in which every stopped call has a result. */
  #stoppedResult(entries: readonly StackEntry[], text: string): RunResult {
    return { ...runResult(entries, text, "stop"), messages: [...this.#thread.history], stopped: true };
  }
}
