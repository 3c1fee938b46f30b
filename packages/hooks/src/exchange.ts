import {
  type AgentEvent,
  type AgentStep,
  type Engine,
  GerbilError,
  type Question,
  type RunStatus,
  type StackEntry,
} from "@gerbil/core";
import {
  actionsOf,
  anySignal,
  checkAnswer,
  checkRun,
  defaultAgent,
  finishReasonOf,
  journalFor,
  messageOf,
  type Reply,
  runOf,
  startLoop,
  stateOf,
  type Thread,
  untilAborted,
} from "@gerbil/core/internal";
import { liveTools } from "./live-tools.ts";
import type { UseAgentOptions } from "./options.ts";
import { type RunState, type SavedRuns, stoppedError } from "./saved-runs.ts";
import type { Show } from "./state.ts";

/** What an Exchange has from its Session. */
export interface ExchangeContext {
  options(): UseAgentOptions;
  engine(): Promise<Engine>;
  thread: Thread;
  saved: SavedRuns;
  show: Show;
  stopped: AbortSignal;
}

/** As the reason of a stop, it leaves a waiting run in its store, for the next mount. */
export const leaving: DOMException = new DOMException("The component has released the run.", "AbortError");

/** One run of a hook: from a prompt, through any questions, to the answer. */
export class Exchange {
  readonly #context: ExchangeContext;
  #steps: AgentStep[] = [];
  #text = "";
  #waiting:
    | { state: RunState; question: Question; resume(next: RunState): void; busy?: Promise<void> }
    | undefined;

  constructor(context: ExchangeContext) {
    this.#context = context;
  }

  async start(prompt: string): Promise<string> {
    const { thread, saved, options } = this.#context;
    const [input, ...rest] = thread.firstEntries(prompt, options().system);
    // The message is saved first, so that it outlasts a stop or a reload while the model loads.
    const runId = await saved.begin([{ ...input, time: Date.now() }, ...rest]);
    let first: Promise<RunState>;
    try {
      first = this.#proceed(await this.#engine(), runId, {});
    } catch (error) {
      first = saved.proceed(runId, {}, () => this.#fail(error));
    }
    return this.#follow(await first);
  }

  /** Restores a saved run. Only a waiting one continues, and it needs no model until it is answered. */
  async restore(runId: string, entries: readonly StackEntry[]): Promise<string> {
    const { status, ...run } = runOf(runId, entries);
    if (status === "waiting") return this.#follow({ run: { ...run, status }, entries });
    this.#context.show({ steps: run.steps });
    const ending = run.error === stoppedError ? "stopped" : status;
    return this.#end(entries, String(run.output ?? ""), ending);
  }

  /** Resolves when the run has ended or asks again. If it rejects, the question stays open. */
  async respond(value: unknown): Promise<void> {
    const waiting = this.#waiting;
    if (!waiting || waiting.busy) return waiting?.busy;
    const { state, question, resume } = waiting;
    const runId = state.run.id;
    const { show, stopped } = this.#context;
    const whenReplaced = (cause: unknown): RunState => {
      if (!GerbilError.is(cause, "run_not_found")) throw cause;
      const message = "Another tab has replaced or cleared this run, so the answer was not used.";
      const error = new GerbilError("run_not_found", message, { cause });
      return { run: { ...state.run, status: "failed" }, entries: state.entries, error };
    };
    const answer = async (): Promise<void> => {
      const reply = { answer: checkAnswer(question, value), questionId: question.id };
      show({ question: null, error: null });
      resume(await this.#proceed(await this.#engine(), runId, reply).catch(whenReplaced));
    };
    waiting.busy = answer().catch((error: unknown) => {
      waiting.busy = undefined;
      if (stopped.aborted) return;
      show({ question, error: messageOf(error) });
      throw error;
    });
    return waiting.busy;
  }

  async #follow(first: RunState): Promise<string> {
    const { stopped, options, saved, show } = this.#context;
    let current = first;
    while (current.run.status === "waiting") {
      const { id: runId, question } = current.run as { id: string; question: Question };
      const { entries } = current;
      let next: RunState | undefined;
      const answered = new Promise<void>((resolve) => {
        this.#waiting = {
          state: current,
          question,
          resume(result) {
            next = result;
            resolve();
          },
        };
      });
      this.#steps = current.run.steps;
      show({ question, steps: this.#steps, actions: current.run.actions, streamingText: "" });
      const error = await untilAborted(answered, anySignal(stopped, options().signal)).catch(
        (reason: unknown) => reason,
      );
      await this.#waiting?.busy?.catch(() => {});
      this.#waiting = undefined;
      if (!next && error === leaving) return "";
      if (!next) await saved.abandon(runId, entries.length);
      current = next ?? { run: { ...current.run, status: "failed" }, entries, error };
    }
    const { run, entries, error } = current;
    show({ steps: run.steps });
    if (run.status === "done") return this.#end(entries, run.output as string, "done");
    const text = this.#end(entries, this.#text, stopped.aborted ? "stopped" : "failed");
    if (stopped.aborted) return text;
    throw error;
  }

  #end(entries: readonly StackEntry[], text: string, ending: RunStatus | "stopped"): string {
    const { thread, show, options } = this.#context;
    const answered = ending !== "failed";
    const turn = entries.findLast((entry) => entry.kind === "turn");
    // A message that failed before any turn, such as one that is too long, must not block the next.
    if (answered || turn) thread.record(entries, text);
    show({
      question: null,
      streamingText: "",
      actions: actionsOf(entries, ending !== "running"),
      finishReason: ending === "done" && turn ? finishReasonOf(turn, Boolean(options().tools?.length)) : null,
      stopped: ending === "stopped",
      ...(answered && { answer: text }),
    });
    return text;
  }

  /** A stop is saved as one, so that a later mount can tell it from a failure. */
  #fail(error: unknown): Promise<never> {
    return Promise.reject(this.#context.stopped.aborted ? new Error(stoppedError) : error);
  }

  #engine(): Promise<Engine> {
    const { engine, stopped, options } = this.#context;
    return untilAborted(engine(), anySignal(stopped, options().signal));
  }

  #proceed(engine: Engine, runId: string, reply: Reply): Promise<RunState> {
    const { options, saved, thread, stopped, show } = this.#context;
    const { store, admin, signal, ...given } = options();
    const state = { ...stateOf(engine), store };
    const agent = defaultAgent(state, { admin, tools: liveTools(() => options().tools ?? []) });
    let entries: readonly StackEntry[] = [];
    const settings = {
      ...given,
      signal: anySignal(stopped, signal),
      approve:
        given.approve && ((call: Parameters<typeof given.approve>[0]) => options().approve?.(call) ?? false),
      onStep: (step: AgentStep): void => {
        this.#steps = [...this.#steps, step];
        show({
          steps: this.#steps,
          actions: actionsOf(entries, false),
          ...(step.kind === "tool_call" && { streamingText: "" }),
        });
        options().onStep?.(step);
      },
      onEvent: (event: AgentEvent): void => {
        if (event.type === "usage") this.#text = "";
        if (event.type === "text") {
          this.#text += event.text;
          show({ streamingText: this.#text });
        }
        options().onEvent?.(event);
      },
    };
    checkRun({ state, agent, options: settings });
    return saved.proceed(runId, reply, async (stack, answer) => {
      ({ entries } = stack);
      const run = { state, agent, stack, options: settings };
      if (answer) await journalFor(run).append(answer);
      const turn = await startLoop(run, thread.runContext).catch((error: unknown) => this.#fail(error));
      return turn === "waiting" ? turn : { value: turn.text };
    });
  }
}
