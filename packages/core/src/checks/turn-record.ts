import type { Situation } from "../mentions/situation.ts";
import type { DecidedCall, DecisionEvent, Features, WeighedTool } from "../model/decision.ts";
import type { Call } from "../model/message.ts";
import type { ModelRequest } from "../model/model.ts";
import type { Candidate, Proposal } from "../model/turn.ts";
import type { Withholding } from "./check-call.ts";
import { answerFeatures, type Calibration, callFeatures, confidenceOf } from "./confidence.ts";
import { explainPassed, explainWithheld } from "./explain.ts";

/** Notes how a turn is decided, gives its calls their confidence, and makes its `decision` event. */
export class TurnRecord {
  readonly #request: ModelRequest;
  readonly #situation: Situation;
  readonly #calibration: Calibration | undefined;
  readonly #calls: DecidedCall[] = [];

  constructor(request: ModelRequest, situation: Situation, calibration: Calibration | undefined) {
    this.#request = request;
    this.#situation = situation;
    this.#calibration = calibration;
  }

  /** Gives the call that came of a candidate, with its confidence if the model has one. */
  async passed(candidate: Candidate & { type: "call" }, call: Call): Promise<Call> {
    const tool = this.#request.tools.find(({ name }) => name === call.name);
    const weights = this.#calibration?.call;
    const features: Features | undefined = tool &&
      weights &&
      candidate.logProb && {
        ...callFeatures(call, tool, await candidate.logProb(), this.#situation, this.#request),
        ...candidate.features,
      };
    const confidence = features && weights ? confidenceOf(features, weights) : candidate.confidence;
    const rated = { ...call, ...(confidence !== undefined && { confidence }) };
    this.#calls.push({
      ...explainPassed(rated, this.#request),
      ...(features && { features }),
    });
    return rated;
  }

  withheld(withholding: Withholding): void {
    this.#calls.push(explainWithheld(withholding, this.#situation, this.#request));
  }

  /** `first` is the proposal that the turn began with. */
  decision(
    model: string,
    first: Proposal,
    { looksUp, asks }: { looksUp: boolean; asks: boolean },
  ): DecisionEvent {
    const calls = this.#calls;
    const made = calls.filter(({ withheld }) => !withheld);
    const outcome = looksUp ? "look_up" : made.length > 0 ? "call" : asks ? "ask" : "answer";
    const tools = first.weighed ?? this.#proposedTools();
    const decision: DecisionEvent = { type: "decision", model, tools, calls, outcome };
    if (made.length > 0) {
      const known = made.flatMap(({ confidence }) => confidence ?? []);
      return known.length > 0 ? { ...decision, confidence: Math.min(...known) } : decision;
    }
    const weights = this.#calibration?.[this.#situation.steps.length > 0 ? "report" : "answer"];
    if (!weights) return decision;
    const features = { ...answerFeatures(decision, this.#situation, this.#request), ...first.features };
    return { ...decision, confidence: confidenceOf(features, weights), features };
  }

  /** A model that writes its calls itself weighs all tools at once, and tells only of those that it chose. */
  #proposedTools(): WeighedTool[] {
    const names = new Set([...this.#calls, ...this.#request.tools].map(({ name }) => name));
    return [...names].map((name) => {
      const odds = this.#calls.find((call) => call.name === name)?.features?.likelihood;
      return odds === undefined ? { name } : { name, score: Number((1 / (1 + Math.exp(-odds))).toFixed(3)) };
    });
  }
}
