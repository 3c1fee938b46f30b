import { effectOf } from "../../checks/actions.ts";
import { askWhether } from "../../checks/confirmation.ts";
import { messageOf } from "../../errors.ts";
import type { Model, ModelEvent, ModelRequest } from "../../model/model.ts";
import { lastNote, noteEvent } from "../../model/turn-note.ts";
import { sumUsage } from "../../model/usage.ts";
import { applyExamples } from "./apply-examples.ts";
import type { EngineRequest } from "./decision-options.ts";
import { type CallEvent, PendingTurn } from "./pending-turn.ts";

type Settings = Pick<EngineRequest, "examples" | "fallback" | "minConfidence">;

const defaultWithFallback = 0.6;
const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

/** Looks at a turn before its calls are passed on: it withholds the unsure ones, or hands the turn to the fallback. */
export class Reviewer {
  readonly #model: Model;
  readonly #take: Model["turn"];
  #warned = false;

  /** `take` is the model's turn, with its checks. */
  constructor(model: Model, take: Model["turn"]) {
    this.#model = model;
    this.#take = take;
  }

  async *turn(request: ModelRequest, settings: Settings, signal?: AbortSignal): AsyncGenerator<ModelEvent> {
    const { fallback, examples = [], minConfidence = fallback && defaultWithFallback } = settings;
    const { model: name } = this.#model.info;
    const read = async function* (
      events: AsyncIterable<ModelEvent>,
      model: Model,
      streams: boolean,
    ): AsyncGenerator<ModelEvent, PendingTurn> {
      const turn = yield* PendingTurn.read(events, model.info.model, streams);
      if (request.exampleMatches) applyExamples(turn, examples, request);
      return turn;
    };
    const own = (): AsyncGenerator<ModelEvent, PendingTurn> =>
      read(this.#take(request, signal), this.#model, !fallback);
    // An engine that began on a request knows best how to go on with it.
    const isTheirs = fallback && lastNote(request.messages).handedOverBy === name;
    let turn = isTheirs ? undefined : yield* own();
    if (turn && minConfidence !== undefined) this.#warnIfUnrated(turn);
    let failure: string | undefined;
    const handsOver = fallback && (!turn || (turn.decision.confidence ?? 1) < (minConfidence as number));
    if (handsOver) {
      try {
        const theirs = yield* read(fallback.turn(this.#forFallback(request), signal), fallback, false);
        if (turn) yield { ...turn.decision, outcome: "fallback" };
        const usage = sumUsage([theirs.finish.usage, ...(turn ? [turn.finish.usage] : [])]);
        theirs.finish = { ...theirs.finish, usage, raw: undefined, decidedBy: "fallback" };
        theirs.decision.decidedBy = "fallback";
        return yield* theirs.events(theirs.calls.length > 0 ? [noteEvent({ handedOverBy: name })] : []);
      } catch (error) {
        signal?.throwIfAborted();
        failure = messageOf(error);
      }
    }
    turn ??= yield* own();
    if (fallback) turn.decision.decidedBy = turn.finish.decidedBy = "primary";
    if (failure) turn.decision.fallbackError = turn.finish.fallbackError = failure;
    if (minConfidence !== undefined) this.#withholdUnsure(turn, minConfidence, request);
    yield* turn.events();
  }

  /** The fallback's calls are checked whenever this model's are. Another model's wording of a turn would only mislead it. */
  #forFallback(request: ModelRequest): ModelRequest {
    const messages = request.messages.map((message) =>
      message.role === "assistant" ? { ...message, raw: undefined } : message,
    );
    const checks =
      request.checks ?? (this.#model.handlesChecks && request.grammar !== false ? true : undefined);
    return { ...request, messages, ...(checks !== undefined && { checks }) };
  }

  #withholdUnsure(turn: PendingTurn, minConfidence: number, request: ModelRequest): void {
    const { fallbackError } = turn.decision;
    const unsure: CallEvent[] = [];
    for (const call of turn.made) {
      const { confidence } = call;
      if (
        confidence === undefined ||
        request.toolChoice !== "auto" ||
        effectOf(call, request.sideEffects) === "control"
      )
        continue;
      const passed = confidence >= minConfidence;
      const reason = `${percent(confidence)} is ${passed ? "at least" : "below"} the ${percent(minConfidence)} that is required.`;
      const verdict = { check: "confidence", passed, reason } as const;
      if (passed) turn.judge(call, verdict);
      else {
        turn.withhold(call, verdict, {
          reason: "low_confidence",
          confidence,
          ...(fallbackError && { fallbackError }),
        });
        unsure.push(call);
      }
    }
    if (unsure.length === 0) return;
    const questions = unsure.flatMap(({ name, args }) =>
      request.tools.filter((tool) => tool.name === name).map((tool) => askWhether(tool, args)),
    );
    turn.ask(`I am not sure that I understood. ${questions.join("\n") || "What would you like me to do?"}`);
  }

  #warnIfUnrated({ made }: PendingTurn): void {
    if (this.#warned || made.every(({ confidence }) => confidence !== undefined)) return;
    this.#warned = true;
    console.warn(
      `gerbil: ${this.#model.info.model} gives no confidence for its calls, so minConfidence and fallback do not apply to them.`,
    );
  }
}
