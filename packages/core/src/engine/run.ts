import { GerbilError } from "../errors.ts";
import { type Run, runLoop } from "../loop/loop.ts";
import type { Handover } from "../model/decision.ts";
import type { Message, WithheldCall } from "../model/message.ts";
import type { Usage } from "../model/model.ts";
import { type AgentAction, actionsOf } from "../run-log/actions.ts";
import type { StackEntry, TurnEntry } from "../run-log/entries.ts";
import type { Stack } from "../run-log/stack.ts";
import { type AgentStep, stepsOf } from "../run-log/steps.ts";
import { handoverOf, messagesOf, usageOf, withheldOf } from "../run-log/views.ts";
import { Agent } from "./agent.ts";
import { checkNumber } from "./check-number.ts";
import { chooseTools } from "./choose-tools.ts";
import { type EngineState, signalFor } from "./engine-state.ts";
import { listenerFor, prepareExecution, type RunRequest } from "./execution.ts";
import { requestSettings } from "./options.ts";
import { type RunOptions, unattended } from "./run-options.ts";

/**
 * Why a turn or a run ended. `stop` means that the model finished its answer, and `tool_calls` that it called
 * tools. `length` means that it ran out of tokens or was repeating itself, and `max_steps` that the run
 * reached `maxSteps`.
 */
export type FinishReason = "stop" | "length" | "tool_calls" | "max_steps";

/** The result of `engine.generateWithTools`. */
export interface RunResult extends Handover {
  /** The final answer. */
  text: string;
  /** The tool calls, their results and the answer, in order. */
  steps: AgentStep[];
  /** What became of each call that may change something. Show it beside the answer, which can be untrue. */
  actions: AgentAction[];
  /** The calls that were withheld by the checks or for low confidence. They are not in `steps`. */
  withheld: WithheldCall[];
  /** The whole conversation. To continue it, append a message and pass it as the next prompt. */
  messages: Message[];
  /** Why the run ended. */
  finishReason: FinishReason;
  /** Marks a chat's reply that was stopped. Its `text` is the text so far. */
  stopped?: true;
  /** The token counts, summed over all turns. */
  usage: Usage;
}

/** What a run takes from the chat or the run that it is a part of. */
export interface RunContext extends Partial<Pick<Run<never>, "truncatesHistory" | "forks" | "takeStep">> {
  /** The tools that the chat's last run showed, which it prefers. */
  shownBefore?: string[];
}

/** A run of `generateWithTools` or of a chat. */
export async function runWithTools(
  state: EngineState,
  stack: Stack,
  options: RunOptions,
  context?: RunContext,
): Promise<RunResult> {
  const agent = defaultAgent(state, options);
  const settings = unattended({ ...options, approve: options.approve ?? state.parent?.approve });
  const turn = (await startLoop({ state, agent, stack, options: settings }, context)) as TurnEntry;
  return runResult(stack.entries, turn.text, finishReasonOf(turn, options.tools.length > 0));
}

/** Why a run ended with this turn. */
export function finishReasonOf({ last, reason }: TurnEntry, hasTools: boolean): FinishReason {
  return last && hasTools ? "max_steps" : reason;
}

/** The result of a run that is over. */
export function runResult(
  entries: readonly StackEntry[],
  text: string,
  finishReason: FinishReason,
): RunResult {
  return {
    text,
    steps: stepsOf(entries),
    actions: actionsOf(entries, true),
    withheld: withheldOf(entries),
    ...handoverOf(entries),
    messages: messagesOf(entries),
    finishReason,
    usage: usageOf(entries),
  };
}

/** Runs the agent loop, from the end of the stack. */
export function startLoop(
  run: RunRequest,
  { shownBefore, ...context }: RunContext = {},
): Promise<TurnEntry | "waiting"> {
  const { state, options } = run;
  checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
  const { gate, execution } = prepareExecution(run);
  return runLoop({
    ...execution,
    ...context,
    model: state.model,
    gate,
    maxSteps: options.maxSteps,
    onEvent: listenerFor(run),
    request: requestSettings(options, execution.tools, state.examples),
    chooseTools: (whole) => chooseTools(state, whole, { ...options, signal: execution.signal }, shownBefore),
  });
}

/** Throws what `startLoop` would. */
export function checkRun({ state, agent, options }: Omit<RunRequest, "stack">): void {
  checkNumber("maxSteps", options.maxSteps, { min: 1, whole: true });
  requestSettings(options, state.registry.grant(agent).tools, state.examples);
  signalFor(state, options);
}

/** The agent of a run that is given its tools directly. It lists them all. */
export function defaultAgent(
  state: EngineState,
  { tools, admin }: Pick<RunOptions, "tools" | "admin">,
): Agent {
  if (!Array.isArray(tools)) throw new GerbilError("invalid_tool", "`tools` must be a list of tools.");
  const { name = "default", admin: allowed = true, agents } = state.parent?.agent ?? {};
  return new Agent({ name, tools, agents, admin: allowed && admin === true });
}
