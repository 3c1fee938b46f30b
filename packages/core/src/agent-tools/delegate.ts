import type { RunContext } from "../engine/run.ts";
import type { RunSettings } from "../engine/run-options.ts";
import type { RunningCall } from "../engine/tool-context.ts";
import { withClockPaused } from "../gate/deadline.ts";
import type { StackEntry } from "../run-log/entries.ts";
import { nestedOf, turnsOf } from "../run-log/lookup.ts";
import type { Stack } from "../run-log/stack.ts";

/** Limits on the agents and branches that a run starts with `call_agent` and `create_branch`. */
export interface DelegationLimits {
  /** The maximum depth to which agents and branches may nest. Default: 3. */
  maxDepth?: number;
  /**
   * The maximum number of steps that they may take together in one run. Starting an agent or a branch counts
   * as a step, and so does each of its turns. Default: 50.
   */
  maxTotalSteps?: number;
}

/** An agent or a branch to run on a nested stack. */
interface Delegation {
  firstEntries(): StackEntry[];
  run(stack: Stack, options: RunSettings, context: RunContext): Promise<{ value: unknown } | "waiting">;
}

/** Counted apart from the stack while a run goes on, since concurrent turns reach it only when they end. */
const stepsTaken = new WeakMap<Stack, number>();

function nestedSteps(entries: readonly StackEntry[]): number {
  return [...nestedOf(entries).values()].reduce(
    (sum, nested) => sum + 1 + turnsOf(nested).length + nestedSteps(nested),
    0,
  );
}

/** Runs it from the end of its stack, and gives its output. Its questions and the run's abort pass through. */
export async function delegate(
  { run: caller, scope: { id, execution, step } }: RunningCall,
  { maxDepth = 3, maxTotalSteps = 50 }: DelegationLimits,
  { firstEntries, run }: Delegation,
): Promise<unknown> {
  const { journal, signal } = execution;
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
    ...inherited
  } = caller.options;
  // The examples are about the caller's tools.
  const options = { ...inherited, examples: undefined };
  const { value } = await step("nested", () =>
    withClockPaused(execution.clock, async () => {
      if (stack.entries.length === 0) {
        takeStep();
        for (const entry of firstEntries()) await stack.append(entry);
      }
      return run(stack, { ...options, signal }, { takeStep });
    }),
  );
  return value;
}
