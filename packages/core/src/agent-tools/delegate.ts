import type { StackEntry } from "../agent/entries.ts";
import { nestedOf, turnsOf } from "../agent/lookup.ts";
import type { Stack } from "../agent/stack.ts";
import type { Course, RunSettings } from "../engine/runner.ts";
import { offTheClock } from "../gate/deadline.ts";
import type { Scope } from "../gate/scope.ts";

/** What bounds the agents and branches that a run starts. */
export interface DelegationLimits {
  /** How deep they may nest. Default 3. */
  maxDepth?: number;
  /** The most steps that they take together in one run. Starting one is a step, and so is each of its turns. Default 50. */
  maxTotalSteps?: number;
}

/** An agent or a branch to run on a nested stack. */
interface Delegation {
  opening(): StackEntry[];
  drive(stack: Stack, options: RunSettings, course: Course): Promise<{ value: unknown } | "waiting">;
}

/** Counted apart from the stack while a run goes on, since concurrent turns reach it only when they end. */
const stepsTaken = new WeakMap<Stack, number>();

function nestedSteps(entries: readonly StackEntry[]): number {
  return [...nestedOf(entries).values()].reduce(
    (sum, nested) => sum + 1 + turnsOf(nested).length + nestedSteps(nested),
    0,
  );
}

/** Runs it from wherever its stack stands, and gives its output. Its questions and the run's abort pass through. */
export async function delegate(
  { id, site, step }: Scope,
  { maxDepth = 3, maxTotalSteps = 50 }: DelegationLimits,
  { opening, drive }: Delegation,
): Promise<unknown> {
  const { journal, signal } = site;
  const stack = journal.stack.nest(id, (entry) => journal.append(entry));
  const takeStep = (): void => {
    const taken = stepsTaken.get(stack.root) ?? nestedSteps(stack.root.entries);
    if (taken >= maxTotalSteps)
      throw new Error(`Agents and branches have used up their ${maxTotalSteps} steps. Go on without them.`);
    stepsTaken.set(stack.root, taken + 1);
  };
  if (stack.path.length > maxDepth)
    throw new Error(`Agents and branches may nest to a depth of ${maxDepth}. Do this yourself.`);
  // Its text is not the run's answer, and the events of its calls come from the run's own stack.
  const {
    system: _system,
    toolChoice: _choice,
    onStep: _step,
    onEvent: _event,
    ...options
  } = site.origin.options;
  const { value } = await step("nested", () =>
    offTheClock(site.clock, async () => {
      if (stack.entries.length === 0) {
        takeStep();
        for (const entry of opening()) await stack.append(entry);
      }
      return drive(stack, { ...options, signal }, { takeStep });
    }),
  );
  return value;
}
