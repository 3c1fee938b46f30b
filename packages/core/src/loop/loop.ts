import { changesNothing } from "../gate/changes-nothing.ts";
import type { ExecutionContext } from "../gate/execution-context.ts";
import type { Gate } from "../gate/gate.ts";
import { withFinalAnswerHint } from "../model/final-answer-hint.ts";
import type { Source } from "../model/message.ts";
import type { Model, ModelRequest } from "../model/model.ts";
import type { WrittenCall } from "../model/turn.ts";
import type { TurnEntry } from "../run-log/entries.ts";
import type { Watchers } from "../run-log/journal.ts";
import { hasKind, turnsOf } from "../run-log/lookup.ts";
import type { Question } from "../run-log/questions.ts";
import { messagesOf, shownOf, truncationOf } from "../run-log/views.ts";
import { withTools } from "../search/tool-finder.ts";
import { checkCall } from "../tools/check-call.ts";
import { onlyReads } from "../tools/side-effects.ts";
import { type Action, nextAction } from "./next-action.ts";
import { takeTurn } from "./take-turn.ts";
import { truncateHistory } from "./truncate-history.ts";
import { truncateResults, withTruncation } from "./truncate-results.ts";

/** Options of the agent loop: its step limit, how it asks a person, and its listeners. */
export interface LoopOptions extends Watchers {
  /** The maximum number of model turns. In the last one, the model must answer. Default: 5. */
  maxSteps?: number;
  /**
   * Called for each call that needs approval. Return true to run it. Without this function,
   * `generateWithTools` and `chat` deny the call, and a kernel's run waits.
   */
  approve?(call: {
    tool: string;
    args: unknown;
    confidence?: number;
    sources?: Record<string, Source>;
  }): boolean | Promise<boolean>;
  /**
   * Answers the questions of `ask_human` and `ctx.askHuman`, so that the run does not have to wait. Return
   * undefined if nobody can answer.
   */
  ask?(question: Question): unknown;
}

/** All that the loop works with. `Context` is what its tools get. */
export interface Run<Context> extends Pick<LoopOptions, "maxSteps" | "onEvent">, ExecutionContext<Context> {
  model: Model;
  gate: Gate<Context>;
  /** The settings of every turn. */
  request: Omit<ModelRequest, "messages">;
  /** Whether earlier exchanges may be shortened or hidden when the context is full. */
  truncatesHistory?: boolean;
  /** Whether its messages go on from those of a run that is still under way. */
  forks?: boolean;
  /** Called before each turn, and throws if there may be no more. */
  takeStep?(): void;
  /** The tools to show, if not all. It is asked once, since another choice would lose the cached prefix. */
  chooseTools(request: ModelRequest): Promise<string[] | undefined>;
}

const defaultMaxSteps = 5;

/** The one agent loop. It ends with an answer, or waits when there is nobody to answer a question. */
export async function runLoop<Context>(run: Run<Context>): Promise<TurnEntry | "waiting"> {
  for (;;) {
    run.signal.throwIfAborted();
    const action = nextAction(run.journal.entries, run.maxSteps ?? defaultMaxSteps);
    if (action.kind === "done") return action.turn;
    if (action.kind === "turn") await modelTurn(run, action);
    else if (action.kind === "answer") await giveAnswer(run, action.text);
    else if (await passCalls(run, action.calls)) return "waiting";
  }
}

/** Passes the first call, and with it those after it if all of them only read. Says whether any has to wait. */
async function passCalls<Context>(run: Run<Context>, calls: readonly WrittenCall[]): Promise<boolean> {
  const chainReads = (name: string | undefined): boolean => {
    const settings = run.tools.find(({ spec }) => spec.name === name)?.settings;
    return !settings || (onlyReads(settings) && chainReads(settings.nextTool));
  };
  const firstOther = calls.findIndex(({ name }) => !chainReads(name));
  const together = calls.slice(0, firstOther < 0 ? undefined : Math.max(1, firstOther));
  const passing = together.map((call) => run.gate.pass(call, run));
  // No call goes on behind a run that has failed.
  await Promise.allSettled(passing);
  return (await Promise.all(passing)).includes("waiting");
}

/** An answer that the model did not write stands as a turn, so that steps and history need no other case. */
function giveAnswer<Context>({ journal, onEvent }: Run<Context>, text: string): Promise<void> {
  onEvent?.({ type: "text", text });
  const usage = { inputTokens: 0, cachedTokens: 0, outputTokens: 0 };
  return journal.append({ kind: "turn", text, reasoning: "", calls: [], reason: "stop", usage, last: false });
}

async function modelTurn<Context>(
  {
    model,
    journal,
    tools,
    signal,
    onEvent,
    request: settings,
    truncatesHistory,
    chooseTools,
    takeStep,
    forks,
  }: Run<Context>,
  { answerOnly, last }: Extract<Action, { kind: "turn" }>,
): Promise<void> {
  takeStep?.();
  const forbidden = answerOnly || settings.toolChoice === "none";
  // A demand for a call is met once one has run. Kept up, it would leave no way to answer.
  const met = hasKind(journal.entries, "started");
  const toolChoice = forbidden ? "none" : met ? "auto" : settings.toolChoice;
  const all: ModelRequest = {
    ...settings,
    messages: messagesOf(journal.entries),
    toolChoice,
    continues: true,
    ...(turnsOf(journal.entries).at(-1)?.decidedBy === "fallback" && { handedOver: true }),
    ...(forks && turnsOf(journal.entries).length === 0 && { forks }),
  };

  if (!hasKind(journal.entries, "turn") && !hasKind(journal.entries, "shown")) {
    const shown = await chooseTools(all);
    if (shown) await journal.append({ kind: "shown", tools: shown });
  }
  const whole = withTools(all, shownOf(journal.entries));
  const truncated = truncatesHistory && (await truncateHistory(model, whole, truncationOf(journal.entries)));
  if (truncated) await journal.append({ kind: "fit", ...truncated });
  const before = truncationOf(journal.entries);
  let request = withTruncation(whole, before);
  const changed = Object.entries(await truncateResults(model, request)).filter(
    ([callId, limit]) => limit !== before.limits[callId],
  );
  if (changed.length > 0) {
    await journal.append({ kind: "fit", limits: Object.fromEntries(changed) });
    request = withTruncation(whole, truncationOf(journal.entries));
  }
  if (answerOnly) request = { ...request, messages: withFinalAnswerHint(request.messages) };

  const turn = await takeTurn(model, request, signal, onEvent);
  for (const call of turn.withheld ?? []) onEvent?.({ type: "withheld", ...structuredClone(call) });
  // The stack holds arguments as the tool will get them: coerced, with their defaults.
  const coerce = (call: WrittenCall): WrittenCall => {
    const checked = checkCall(call, tools);
    return checked.message === undefined ? { ...call, args: checked.args } : call;
  };
  // Only a model that no grammar binds can call when it may not.
  const ignored = last || settings.toolChoice === "none";
  const raw = ignored && turn.calls.length > 0 ? undefined : turn.raw;
  const calls = ignored ? [] : turn.calls.map(coerce);
  const named = new Set([...calls, ...(turn.withheld ?? [])].map(({ name }) => name));
  const reads = [...named].filter((name) => changesNothing(name, { tools }));
  await journal.append({ kind: "turn", ...turn, raw, calls, last, ...(reads.length > 0 && { reads }) });
}
