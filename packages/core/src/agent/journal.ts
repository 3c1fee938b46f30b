import { type AgentEvent, latestEvent } from "./events.ts";
import type { Stack, StackEntry } from "./stack.ts";
import { type AgentStep, stepsOf } from "./views.ts";

/** Who watches a run. */
export interface Watchers {
  onStep?(step: AgentStep): void;
  onEvent?(event: AgentEvent): void;
}

/** Runs pieces of work one after the other, whether they fail or not. */
function queue(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** A stack that concurrent calls can append to, and whose watchers hear of each entry. */
export class Journal {
  readonly inTurn: ReturnType<typeof queue> = queue();
  readonly #writing = queue();
  readonly #stack: Stack;
  readonly #agent: string;
  readonly #watchers: Watchers;
  #stepsReported: number;

  constructor(stack: Stack, agent: string, watchers: Watchers) {
    this.#stack = stack;
    this.#agent = agent;
    this.#watchers = watchers;
    this.#stepsReported = watchers.onStep ? stepsOf(stack.entries).length : 0;
  }

  get entries(): readonly StackEntry[] {
    return this.#stack.entries;
  }

  append(entry: StackEntry): Promise<void> {
    return this.#writing(async () => {
      await this.#stack.append(entry);
      const { onEvent, onStep } = this.#watchers;
      const event = onEvent && latestEvent(this.entries, { runId: this.#stack.id, agent: this.#agent });
      if (event) onEvent(event);
      for (const step of onStep ? stepsOf(this.entries).slice(this.#stepsReported) : []) {
        this.#stepsReported++;
        // A watcher that edits a step, to hide a secret for instance, must not change the call.
        onStep?.(structuredClone(step));
      }
    });
  }
}
