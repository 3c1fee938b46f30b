import { untilAborted } from "../abort.ts";
import type { Message } from "../model/message.ts";
import type { Model, ModelRequest } from "../model/model.ts";
import { takeTurn, type WrittenCall } from "../model/take-turn.ts";
import { withTools } from "../search/tool-finder.ts";
import { checkCall } from "../tools/check-call.ts";
import { type AgentEvent, latestEvent } from "./events.ts";
import { fitResults, withFit } from "./fit.ts";
import { forget } from "./forget.ts";
import type { CallSite, Gate } from "./gate.ts";
import { type Action, nextAction } from "./next-action.ts";
import type { Stack, StackEntry } from "./stack.ts";
import { type AgentStep, fitOf, messagesOf, shownOf, stepsOf } from "./views.ts";

/** How a run is bounded and watched. */
export interface LoopOptions {
  /** The most model turns. The last one must answer. Default 5. */
  maxSteps?: number;
  onStep?(step: AgentStep): void;
  onEvent?(event: AgentEvent): void;
  /** Decides each call whose tool has `needsApproval`. */
  approve?(call: { tool: string; args: unknown }): boolean | Promise<boolean>;
}

export interface Run extends LoopOptions, Pick<CallSite, "tools" | "signal" | "context"> {
  model: Model;
  gate: Gate;
  stack: Stack;
  /** The settings of every turn. */
  request: Omit<ModelRequest, "messages">;
  /** Whether earlier exchanges may give way when the context is full. */
  forgets: boolean;
  /** The tools to show, if not all. It is asked once, since another choice would lose the cached prefix. */
  chooseTools(request: ModelRequest): Promise<string[] | undefined>;
}

const defaultMaxSteps = 5;
const answerNow = "\n\n(No more tools can be called. Answer now.)";

/** The one agent loop. It ends with an answer, or waits when a call needs approval and there is no `approve`. */
export async function runLoop(run: Run): Promise<Extract<Action, { kind: "done" | "wait" }>> {
  const { stack, signal, approve } = run;
  let stepsReported = stepsOf(stack.entries).length;
  const append = async (entry: StackEntry): Promise<void> => {
    await stack.append(entry);
    const event = latestEvent(stack.entries);
    if (event) run.onEvent?.(event);
    const steps = stepsOf(stack.entries);
    for (const step of steps.slice(stepsReported)) run.onStep?.(step);
    stepsReported = steps.length;
  };

  for (;;) {
    signal.throwIfAborted();
    const action = nextAction(stack.entries, run.maxSteps ?? defaultMaxSteps);
    if (action.kind === "turn") await modelTurn(run, action, append);
    else if (action.kind === "call")
      await run.gate.pass(action.call, { ...run, entries: stack.entries, append });
    else if (action.kind === "wait" && approve) {
      const { callId, tool, args } = action.question;
      const approved = await untilAborted(
        Promise.resolve(approve({ tool, args: structuredClone(args) })),
        signal,
      );
      await append({ kind: "answer", callId, approved: approved === true });
    } else return action;
  }
}

async function modelTurn(
  { model, stack, tools, signal, onEvent, request: settings, forgets, chooseTools }: Run,
  { answerOnly, last }: Extract<Action, { kind: "turn" }>,
  append: (entry: StackEntry) => Promise<void>,
): Promise<void> {
  const forbidden = answerOnly || settings.toolChoice === "none";
  // A demand for a call is met once one has run. Kept up, it would leave no way to answer.
  const met = stack.entries.some(({ kind }) => kind === "started");
  const toolChoice = forbidden ? "none" : met ? "auto" : settings.toolChoice;
  const all: ModelRequest = {
    ...settings,
    messages: messagesOf(stack.entries),
    toolChoice,
    continues: true,
  };

  if (!stack.entries.some(({ kind }) => kind === "turn" || kind === "shown")) {
    const shown = await chooseTools(all);
    if (shown) await append({ kind: "shown", tools: shown });
  }
  const whole = withTools(all, shownOf(stack.entries));
  const forgotten = forgets && (await forget(model, whole, fitOf(stack.entries)));
  if (forgotten) await append({ kind: "fit", ...forgotten });
  const limits = await fitResults(model, withFit(whole, fitOf(stack.entries)));
  if (Object.keys(limits).length > 0) await append({ kind: "fit", limits });
  const request = withFit(whole, fitOf(stack.entries));
  if (answerOnly) request.messages = urgeAnswer(request.messages);

  const turn = await takeTurn(model, request, signal, onEvent);
  // The stack holds arguments as the tool will get them: coerced, with their defaults.
  const tidy = (call: WrittenCall): WrittenCall => {
    const checked = checkCall(call, tools);
    return checked.message === undefined ? { ...call, args: checked.args } : call;
  };
  // Only a model that no grammar binds can call when it may not.
  const ignored = last || settings.toolChoice === "none";
  const raw = ignored && turn.calls.length > 0 ? undefined : turn.raw;
  await append({ kind: "turn", ...turn, raw, calls: ignored ? [] : turn.calls.map(tidy), last });
}

/** The note rides on the newest result, which the model has not read yet, so no cached token is lost. */
function urgeAnswer(messages: Message[]): Message[] {
  const newest = messages.at(-1);
  return newest?.role === "tool"
    ? messages.with(-1, { ...newest, content: newest.content + answerNow })
    : messages;
}
