import type { GenerateResult } from "../engine/engine.ts";
import { GerbilError, messageOf } from "../errors.ts";
import type { Case } from "./case.ts";
import { type Decided, type DecisionFigures, decisionFigures } from "./confidence-report.ts";
import { type Confusion, confusionsIn } from "./confusions.ts";
import { type Fault, faultOf, rightCalls, type Turn } from "./score.ts";

/** How one case went. */
export interface Outcome extends Decided {
  case: Case;
  turn: Turn;
  fault?: Fault | "error";
  seconds: number;
}

/** The results of some single-turn cases. Rates are from 0 to 1. */
export interface Figures {
  /** The number of cases. */
  cases: number;
  /** The number of cases that the model got right. */
  correct: number;
  /** The share of cases that the model got right. */
  accuracy: number;
  /** The 95% Wilson confidence interval of the accuracy. */
  interval: [low: number, high: number];
  /** The share of cases with a call that could not be parsed or did not match its tool's schema. */
  invalidCallRate: number;
  /**
   * Among the cases that need no tool, the share with a call, valid or not. It is null if there are no such
   * cases.
   */
  falseCallRate: number | null;
  /** The total time of these cases, in seconds. */
  seconds: number;
}

/** A single-turn case that the model got wrong. */
export interface Failure extends Pick<GenerateResult, "text"> {
  /** The id of the case. */
  id: string;
  /** What was wrong. `error` means that the turn threw. */
  fault: Fault | "error";
  /** The case's last user message. */
  prompt: string;
  /** The expected calls, as the case gives them. */
  expected: unknown;
  /** The valid calls that the model made. */
  calls: { name: string; args: unknown; confidence?: number }[];
  /** The error messages of invalid calls, or of the turn. */
  errors: string[];
}

/** The report on the single-turn cases of an eval. */
export interface Report extends Figures, DecisionFigures {
  /** The results for each file if there are several, and otherwise for each `kind` of case. */
  groups: (Figures & { name: string })[];
  /** Which tools were called in place of which, the most frequent first. */
  confusions: Confusion[];
  /** The cases that the model got wrong. */
  failures: Failure[];
}

/** Runs one case. A turn that throws counts as wrong, unless the options are at fault. */
export async function runCase(each: Case, takeTurn: (each: Case) => Promise<Turn>): Promise<Outcome> {
  const start = performance.now();
  const result = await takeTurn(each).then(
    (turn) => ({ turn, fault: faultOf(each, turn) }),
    (error: unknown) => {
      if (GerbilError.is(error, "invalid_option")) throw error;
      return {
        turn: { text: "", toolCalls: [], errors: [{ message: messageOf(error) }] },
        fault: "error" as const,
      };
    },
  );
  const { toolCalls, decisions = [] }: Turn = result.turn;
  const right = rightCalls(each, toolCalls);
  const rated = toolCalls.flatMap((call) =>
    call.confidence === undefined ? [] : { confidence: call.confidence, right: right.includes(call) },
  );
  return { case: each, ...result, rated, decisions, seconds: (performance.now() - start) / 1000 };
}

export function reportOn(outcomes: readonly Outcome[], maxWrongRate?: number): Report {
  const byFile = outcomes.some((outcome) => outcome.case.file !== outcomes[0]?.case.file);
  const groupOf = ({ case: { file, kind } }: Outcome): string | undefined => (byFile ? file : kind);
  const names = [...new Set(outcomes.map(groupOf))].filter((name) => name !== undefined);
  return {
    ...figuresOf(outcomes),
    ...decisionFigures(outcomes, maxWrongRate),
    confusions: confusionsIn(
      outcomes.flatMap(({ case: { calls }, turn, fault }) =>
        calls === "any" || fault === "error"
          ? []
          : { expected: calls.map(({ name }) => name), called: turn.toolCalls.map(({ name }) => name) },
      ),
    ),
    groups: names.map((name) => ({
      name,
      ...figuresOf(outcomes.filter((outcome) => groupOf(outcome) === name)),
    })),
    failures: outcomes.flatMap(
      ({ case: { id, prompt, written }, turn: { text, toolCalls, errors }, fault }) =>
        fault
          ? {
              id,
              fault,
              prompt: prompt.findLast(({ role }) => role === "user")?.content ?? "",
              expected: written,
              calls: toolCalls.map(({ name, args, confidence }) => ({
                name,
                args,
                ...(confidence !== undefined && { confidence }),
              })),
              errors: errors.map(({ message }) => message),
              text,
            }
          : [],
    ),
  };
}

function figuresOf(outcomes: readonly Outcome[]): Figures {
  const count = (some: readonly Outcome[], ...faults: Outcome["fault"][]): number =>
    some.filter(({ fault }) => faults.includes(fault)).length;
  const [cases, correct] = [outcomes.length, count(outcomes, undefined)];
  const toolless = outcomes.filter((outcome) => outcome.case.calls.length === 0);
  return {
    cases,
    correct,
    accuracy: correct / cases,
    interval: wilson(correct, cases),
    invalidCallRate: count(outcomes, "invalid_call") / cases,
    falseCallRate:
      toolless.length > 0 ? count(toolless, "false_call", "invalid_call") / toolless.length : null,
    seconds: outcomes.reduce((sum, { seconds }) => sum + seconds, 0),
  };
}

export function wilson(successes: number, trials: number): [number, number] {
  const z = 1.96;
  const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
  const reach = (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
