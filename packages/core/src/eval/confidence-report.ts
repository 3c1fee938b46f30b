import type { DecisionEvent } from "../model/decision.ts";

/** A call that was made, and whether it was right. */
export interface RatedCall {
  confidence: number;
  right: boolean;
}

/** How well confidence separates the right calls from the wrong ones. */
export interface ConfidenceFigures {
  /**
   * The probability that a right call has a higher confidence than a wrong one. It is null unless there are
   * both.
   */
  auroc: number | null;
  /**
   * The number of calls, and of right calls, in each band of confidence. A band reaches from `from` up to the
   * next band.
   */
  bands: { from: number; calls: number; right: number }[];
  /**
   * The lowest `minConfidence` at which at most `maxWrongRate` of the remaining calls are wrong, with the
   * counts at that value. It is null if there is no such value.
   */
  suggested: { minConfidence: number; calls: number; wrong: number; rightWithheld: number } | null;
  /** The share of wrong calls that `suggested` allows. */
  maxWrongRate: number;
}

/** Statistics on the decisions in some cases or jobs. */
export interface DecisionFigures {
  /** How reliable the confidence was. It is absent if the engine gives none. */
  confidence?: ConfidenceFigures;
  /** The share of the turns with tools that the fallback took. It is absent without a fallback. */
  handedOver?: number;
}

/** What one case or job adds to them. */
export interface Decided {
  rated: RatedCall[];
  decisions: DecisionEvent[];
}

const bandStarts = [0, 0.5, 0.7, 0.85, 0.95];

export function decisionFigures(
  outcomes: readonly Partial<Decided>[],
  maxWrongRate?: number,
): DecisionFigures {
  const rated = outcomes.flatMap((outcome) => outcome.rated ?? []);
  const decisions = outcomes.flatMap((outcome) => outcome.decisions ?? []);
  const taken = decisions.filter(({ outcome }) => outcome !== "fallback");
  const handed = taken.filter(({ decidedBy }) => decidedBy === "fallback");
  return {
    ...(rated.length > 0 && { confidence: confidenceFigures(rated, maxWrongRate) }),
    ...(taken.some(({ decidedBy }) => decidedBy) && { handedOver: handed.length / taken.length }),
  };
}

export function confidenceFigures(calls: readonly RatedCall[], maxWrongRate = 0.05): ConfidenceFigures {
  const [right, wrong] = [calls.filter((call) => call.right), calls.filter((call) => !call.right)];
  const wins = (call: RatedCall): number =>
    wrong.reduce((sum, other) => sum + (Math.sign(call.confidence - other.confidence) + 1) / 2, 0);
  const pairs = right.length * wrong.length;
  return {
    auroc: pairs > 0 ? right.reduce((sum, call) => sum + wins(call), 0) / pairs : null,
    bands: bandStarts.map((from, index) => {
      const isIn = ({ confidence }: RatedCall): boolean =>
        confidence >= from && confidence < (bandStarts[index + 1] ?? 2);
      return { from, calls: calls.filter(isIn).length, right: right.filter(isIn).length };
    }),
    suggested: suggestedThreshold(right, wrong, maxWrongRate),
    maxWrongRate,
  };
}

function suggestedThreshold(
  right: readonly RatedCall[],
  wrong: readonly RatedCall[],
  maxWrongRate: number,
): ConfidenceFigures["suggested"] {
  for (let hundredths = 0; hundredths <= 100; hundredths++) {
    const minConfidence = hundredths / 100;
    const passing = (some: readonly RatedCall[]): number =>
      some.filter(({ confidence }) => confidence >= minConfidence).length;
    const calls = passing(right) + passing(wrong);
    if (calls > 0 && passing(wrong) / calls <= maxWrongRate)
      return { minConfidence, calls, wrong: passing(wrong), rightWithheld: right.length - passing(right) };
  }
  return null;
}
