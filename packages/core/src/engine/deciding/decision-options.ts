import { GerbilError } from "../../errors.ts";
import type { Example } from "../../model/example.ts";
import type { Model, ModelRequest } from "../../model/model.ts";
import { readExamples } from "../../tools/examples.ts";
import { refuseMisspeltGuards } from "../../tools/misspelt-guards.ts";
import { checkNumber } from "../check-number.ts";
import type { Engine } from "../engine.ts";
import { stateOf } from "../engine-state.ts";

/**
 * Options that control which calls are made. Give them to an engine as its defaults, or to a single request.
 */
export interface DecisionOptions {
  /**
   * Withholds a call that may change something, unless the user asked for it and its values come from the
   * conversation. Default: true for `LlamaEngine` and `WebGPUEngine` unless `grammar` is false, and false for
   * other engines.
   */
  checks?: boolean;
  /**
   * The current time, against which words such as "tomorrow" are resolved: a Date, ISO 8601 text, or
   * milliseconds since the Unix epoch. An offset in the text is the user's time zone. Default: the date that
   * `system` gives as today's, or else the clock. With `checks`, the model is told the date if a tool takes one.
   */
  now?: Date | string | number;
  /**
   * The confidence that a call needs, from 0 to 1. A call below it is withheld, or its turn goes to
   * `fallback`. It applies only to local models. Default: no minimum, or 0.6 with a `fallback`.
   */
  minConfidence?: number;
  /**
   * Another engine, which takes the turns that this one is unsure of. It receives the whole conversation, so
   * a remote fallback sends that off the device. You must dispose of it yourself. Default: none.
   */
  fallback?: Engine;
  /**
   * Example prompts, each with the calls that it should lead to. The examples of the request, the engine and
   * the tools are combined.
   */
  examples?: readonly Example[];
}

/** A request as an engine's model takes it. The model beneath gets none of these fields. */
export interface EngineRequest extends ModelRequest {
  minConfidence?: number;
  fallback?: Model;
  examples?: readonly Example[];
  toolSearch?: "words" | "embeddings";
}

export type DecisionSettings = Pick<EngineRequest, "checks" | "now" | "minConfidence" | "fallback">;

/** Checks the options, and gives those that are set as a request holds them. */
export function decisionSettings(options: DecisionOptions): DecisionSettings {
  const { checks, now, minConfidence, fallback } = options;
  refuseMisspeltGuards("The options object", options, {
    minConfidence: /confidence/,
    checks: undefined,
    approve: /^(?:on)?approv(?:al|e|er)$|^(?:needs|requires?)approval$/,
  });
  if (checks !== undefined && typeof checks !== "boolean")
    throw new GerbilError("invalid_option", `checks must be true or false, not ${JSON.stringify(checks)}.`);
  checkNumber("minConfidence", minConfidence, { min: 0, max: 1 });
  if (fallback !== undefined && typeof fallback?.generate !== "function")
    throw new GerbilError(
      "invalid_option",
      "fallback must be an engine, such as the result of `await LlamaEngine.create()`.",
    );
  return {
    ...(checks !== undefined && { checks }),
    ...(now !== undefined && { now: momentOf(now) }),
    ...(minConfidence !== undefined && { minConfidence }),
    ...(fallback && { fallback: stateOf(fallback).model }),
  };
}

export function examplesIn({ examples = [] }: DecisionOptions): Example[] {
  return readExamples(examples, refuseExamples);
}

export function refuseExamples(problem: string): never {
  throw new GerbilError("invalid_option", `In examples, ${problem}`);
}

const isoMoment = /^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?$/;

/** `Date` reads other texts too, but takes 10.03.2027 for October and 30 February for March. */
function isIsoMoment(text: string): boolean {
  const [, day] = isoMoment.exec(text) ?? [];
  return day !== undefined && new Date(day).toJSON()?.startsWith(day) === true;
}

/** In milliseconds this is 1973. A smaller number is seconds, or a date's digits. */
const leastMilliseconds = 1e11;

function momentOf(given: Date | string | number): string {
  if (typeof given === "number" && given < leastMilliseconds)
    throw new GerbilError(
      "invalid_option",
      `now counts milliseconds, and ${given} would be before 1974. Pass a Date, or ISO 8601 text.`,
    );
  const now = typeof given === "string" ? given.trim().toUpperCase().replace(" ", "T") : given;
  const isReadable =
    typeof now === "string" ? isIsoMoment(now) : typeof now === "number" || now instanceof Date;
  // A day without a time would be read as midnight in UTC, which is the day before in half of the world.
  const moment = new Date(typeof now === "string" ? now.replace(/^[\d-]{10}$/, "$&T12:00") : now);
  if (!isReadable || Number.isNaN(moment.getTime()))
    throw new GerbilError(
      "invalid_option",
      `now must be a Date or ISO 8601 text such as "2027-05-12", not ${JSON.stringify(String(given))}.`,
    );
  // An offset says where the user is, which the instant alone does not.
  return /^\d{4}-.*T.*[+-]\d\d:\d\d$/.test(String(now)) ? String(now) : moment.toISOString();
}
