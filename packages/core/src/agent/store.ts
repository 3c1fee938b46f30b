import { GerbilError } from "../errors.ts";
import type { StackEntry } from "./stack.ts";

/** Where stacks live. */
export interface Store {
  /** Adds an entry if the stack has exactly `expectedLength`, so that two writers cannot both continue a run. */
  append(runId: string, expectedLength: number, entry: StackEntry): Promise<void>;
}

export class MemoryStore implements Store {
  readonly #stacks = new Map<string, StackEntry[]>();

  async append(runId: string, expectedLength: number, entry: StackEntry): Promise<void> {
    const stack = this.#stacks.get(runId) ?? [];
    if (stack.length !== expectedLength) {
      throw new GerbilError("stack_conflict", `Run ${runId} was continued elsewhere. Load it again.`);
    }
    stack.push(entry);
    this.#stacks.set(runId, stack);
  }
}
