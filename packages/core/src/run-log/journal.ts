import { queue } from "../queue.ts";
import type { StackEntry } from "./entries.ts";
import { type AgentEvent, latestEvent } from "./events.ts";
import type { Stack } from "./stack.ts";
import { type AgentStep, stepReader } from "./steps.ts";

/** The listeners of a run. */
export interface Watchers {
  /** Called for each step: a tool call, a tool's result or the final answer. */
  onStep?(step: AgentStep): void;
  /**
   * Called for each event, including streamed text, token usage, decisions, and the start and end of each
   * call.
   */
  onEvent?(event: AgentEvent): void;
}

/** A stack that concurrent calls can append to, and whose watchers are notified of each entry. */
export class Journal {
  readonly stack: Stack;
  readonly #writing = queue();
  readonly #agent: string;
  readonly #watchers: Watchers;
  readonly #newSteps: (() => AgentStep[]) | undefined;

  constructor(stack: Stack, agent: string, watchers: Watchers) {
    this.stack = stack;
    this.#agent = agent;
    this.#watchers = watchers;
    this.#newSteps = watchers.onStep && stepReader(stack.entries);
    this.#newSteps?.();
  }

  get entries(): readonly StackEntry[] {
    return this.stack.entries;
  }

  append(entry: StackEntry): Promise<void> {
    return this.#writing(async () => {
      await this.stack.append(entry);
      const { onEvent, onStep } = this.#watchers;
      const event = onEvent && latestEvent(this.entries, { runId: this.stack.runId, agent: this.#agent });
      if (event) onEvent(event);
      // A watcher that edits a step, to hide a secret for instance, must not change the call.
      for (const step of this.#newSteps?.() ?? []) onStep?.(structuredClone(step));
    });
  }
}
