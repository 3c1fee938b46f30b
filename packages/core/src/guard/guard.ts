import { messageOf } from "../errors.ts";
import { withExamplesInPrompt } from "../examples/in-prompt.ts";
import { LruCache } from "../lru-cache.ts";
import type { DecisionEvent } from "../model/decision.ts";
import type { Example, ExampleMatch } from "../model/example.ts";
import type { Message } from "../model/message.ts";
import type { Model, ModelEvent, ModelRequest } from "../model/model.ts";
import { sumUsage } from "../model/usage.ts";
import { askedIn, withoutConfirmations } from "./confirmation.ts";
import { type Attempt, GuardedTurn, type TurnSettings } from "./guarded-turn.ts";
import type { Judge } from "./judge.ts";
import { PromptedJudge } from "./prompted-judge.ts";
import { defaultReplies, type Replies } from "./replies.ts";
import { defaultMinConfidence } from "./review.ts";
import { Sources } from "./sources.ts";
import { withToday } from "./today.ts";
import { TrainedJudge } from "./trained-judge.ts";

/** A request as the guard takes it. The model beneath gets none of these fields. */
export interface GuardRequest extends ModelRequest {
  minConfidence?: number;
  judge?: Model;
  fallback?: Model;
  replies?: Partial<Replies>;
  examples?: readonly Example[];
  toolSearch?: "words" | "embeddings";
}

/** How a request's newest message matches those of its examples that are about its tools. Undefined if it has none. */
export type MatchExamples = (
  model: Model,
  request: GuardRequest,
  signal?: AbortSignal,
) => Promise<ExampleMatch | undefined>;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s.!,。！]+/g, "");

/** Stands between a model and its caller, and decides which of its calls are passed on. It keeps nothing of a conversation. */
export class Guard {
  readonly #model: Model;
  readonly #matchExamples: MatchExamples;
  readonly #harmless = new LruCache<string, boolean>(1024);
  #warned = false;

  constructor(model: Model, matchExamples: MatchExamples) {
    this.#model = model;
    this.#matchExamples = matchExamples;
  }

  /** The request as the model gets it, but for the examples. */
  shown(request: GuardRequest): ModelRequest {
    const { confirm = defaultReplies.confirm } = request.replies ?? {};
    const dated =
      request.tools.length > 0 ? withToday(request, this.#model.local === true) : request.messages;
    return { ...plain(request), messages: withoutConfirmations(dated, confirm) };
  }

  async *turn(request: GuardRequest, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    const model = this.#model;
    const { fallback, tools, toolChoice, examples } = request;
    const checks =
      request.checks ?? (request.judge !== undefined || (model.local === true && request.grammar !== false));
    const isWatched = checks || model.local || fallback || examples || request.minConfidence !== undefined;
    if (tools.length === 0 || !isWatched) return yield* model.turn(this.shown(request), signal);

    const settings = await this.#settingsFor(request, checks, signal);
    const agreed = toolChoice === "none" ? [] : await agreedCalls(request.messages, settings);
    if (agreed.length > 0) return yield* agreed;
    const turn = new GuardedTurn(settings);
    if (!fallback || toolChoice === "none")
      return yield* turn.conclude(this.#noted(yield* turn.begin(true), request));

    // An engine that began on a message knows best how to go on with it.
    let own = request.handedOver ? undefined : this.#noted(yield* turn.begin(false), request);
    const confidence = own && (await confidenceOf(own, settings));
    if (own && (confidence ?? 1) >= (settings.minConfidence as number))
      return yield* turn.conclude(own, { decidedBy: "primary" });
    let fallbackError: string;
    try {
      const theirs = await this.#handOver({ ...request, checks }, fallback, signal);
      if (own) yield { ...turn.decision("fallback", []), confidence };
      for (const event of theirs) {
        if (event.type === "finish")
          yield {
            ...event,
            usage: sumUsage([event.usage, turn.usage]),
            raw: undefined,
            decidedBy: "fallback",
          };
        else yield event.type === "decision" ? { ...event, decidedBy: "fallback" } : event;
      }
      return;
    } catch (error) {
      signal?.throwIfAborted();
      fallbackError = messageOf(error);
    }
    own ??= yield* turn.begin(false);
    yield* turn.conclude(own, { decidedBy: "primary", fallbackError });
  }

  async #settingsFor(
    request: GuardRequest,
    checks: boolean,
    signal: AbortSignal | undefined,
  ): Promise<TurnSettings> {
    const model = this.#model;
    const { tools, toolChoice, sideEffects, hiddenTools, fallback } = request;
    const shown = this.shown(request);
    const nearest = (await this.#matchExamples(model, request, signal))?.nearest ?? [];
    const [closest] = nearest;
    const minConfidence = request.minConfidence ?? (checks || fallback ? defaultMinConfidence : undefined);
    const isOwnJudge = !request.judge && model.info.trainedJudge === true;
    let judge: Promise<Judge> | undefined;
    const makeJudge = async (): Promise<Judge> => {
      const judging = minConfidence === undefined ? model : await this.#judgeModel(request, signal);
      return judging.info.trainedJudge
        ? new TrainedJudge(judging, tools, this.#harmless, signal)
        : new PromptedJudge(judging, tools, signal);
    };
    return {
      model: model.info.model,
      request: {
        ...shown,
        messages: withExamplesInPrompt(shown.messages, nearest),
        toolChoice,
        sideEffects,
        hiddenTools,
      },
      propose: (each) => model.turn(plain(each), signal),
      sources: new Sources(request.messages),
      checks,
      minConfidence,
      isOwnJudge,
      ratesAll: isOwnJudge || fallback !== undefined,
      judge: () => (judge ??= makeJudge()),
      replies: { ...defaultReplies, ...request.replies },
      example: closest && {
        prompt: closest.prompt,
        tools: closest.calls.map(({ name }) => name),
        similarity: Number(closest.similarity.toFixed(3)),
      },
    };
  }

  async #judgeModel({ judge }: GuardRequest, signal: AbortSignal | undefined): Promise<Model> {
    const model = this.#model;
    return judge ?? (model.info.trainedJudge ? model : ((await model.defaultJudge?.(signal)) ?? model));
  }

  /** The fallback's whole turn, under the same judge. Another model's wording of a turn would only mislead it. */
  async #handOver(
    request: GuardRequest,
    fallback: Model,
    signal: AbortSignal | undefined,
  ): Promise<ModelEvent[]> {
    const { fallback: _fallback, minConfidence, handedOver: _handedOver, ...rest } = request;
    const judge = await this.#judgeModel(request, signal);
    const messages = request.messages.map((message) =>
      message.role === "assistant" ? { ...message, raw: undefined } : message,
    );
    const lent =
      request.judge ?? (judge.info.trainedJudge && !fallback.info.trainedJudge ? judge : undefined);
    const theirs: GuardRequest = {
      ...rest,
      messages,
      ...(lent && { judge: lent }),
      ...((lent || fallback.info.trainedJudge) && { minConfidence }),
    };
    const events: ModelEvent[] = [];
    for await (const event of fallback.turn(theirs, signal)) events.push(event);
    return events;
  }

  #noted(attempt: Attempt, { minConfidence, fallback, toolChoice }: GuardRequest): Attempt {
    const isUnrated = attempt.reviews.some(
      ({ call, writes }) => (writes || fallback) && call.confidence === undefined,
    );
    if (this.#warned || !isUnrated || toolChoice !== "auto" || (minConfidence === undefined && !fallback))
      return attempt;
    this.#warned = true;
    console.warn(
      `gerbil: ${this.#model.info.model} gives no confidence for its calls, so minConfidence and fallback do not apply to them. Name a trained judge, such as gerbil-350m.`,
    );
    return attempt;
  }
}

/** Without the fields that only a guard reads. */
function plain(request: GuardRequest): ModelRequest {
  const {
    checks,
    now,
    sideEffects,
    hiddenTools,
    handedOver,
    minConfidence,
    judge,
    fallback,
    replies,
    examples,
    toolSearch,
    ...rest
  } = request;
  return rest;
}

/** The turn that makes the calls which the user has just said yes to. It has no events if there are none. */
async function agreedCalls(messages: readonly Message[], settings: TurnSettings): Promise<ModelEvent[]> {
  const { replies, request, sources, model } = settings;
  const [question, reply] = messages.filter(({ role }) => role !== "system").slice(-2);
  const asked = reply?.role === "user" ? askedIn(question, replies.confirm) : undefined;
  if (!asked || !reply || question?.role !== "assistant") return [];
  const agrees =
    lettersOf(reply.content) === lettersOf(replies.yes) ||
    (await (await settings.judge()).findsConsent(request.messages));
  if (!agrees) return [];
  const calls = asked.calls.map((call) => {
    const tool = request.tools.find(({ name }) => name === call.name);
    return { ...call, ...(tool && { sources: sources.of(call, tool) }) };
  });
  const decision: DecisionEvent = {
    type: "decision",
    model,
    tools: [...new Set(calls.map(({ name }) => name))].map((name) => ({ name })),
    calls: calls.map((call) => ({
      ...call,
      checks: [{ check: "intent", passed: true, reason: "The user has agreed to it." }],
    })),
    outcome: "call",
  };
  return [
    ...calls.map((call): ModelEvent => ({ type: "call", ...call })),
    ...(question.providerData ? [{ type: "provider-data" as const, data: question.providerData }] : []),
    decision,
    { type: "finish", reason: "stop", usage: sumUsage([]) },
  ];
}

/** The lowest confidence of an attempt's calls or, if it has none, that of its answer. */
async function confidenceOf(
  { proposal, reviews }: Attempt,
  { request, judge }: TurnSettings,
): Promise<number | undefined> {
  if (reviews.length === 0 && proposal.malformed.length === 0)
    return (await judge()).rateAnswer([...request.messages, { role: "assistant", content: proposal.text }]);
  const known = reviews.flatMap(({ call }) => call.confidence ?? []);
  return known.length > 0 ? Math.min(...known) : undefined;
}
