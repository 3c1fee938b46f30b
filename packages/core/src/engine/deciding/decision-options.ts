import { GerbilError } from "../../errors.ts";
import type { GuardRequest } from "../../guard/guard.ts";
import { defaultReplies, type Replies } from "../../guard/replies.ts";
import type { Example } from "../../model/example.ts";
import type { Model } from "../../model/model.ts";
import { isRecord } from "../../schema/json-schema.ts";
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
   * Has a judge rate each call that may change something. The call then runs as it was written, is put to the
   * user, or does not run. Default: true for `LlamaEngine` and `WebGPUEngine` unless `grammar` is false, and for
   * any engine with a `judge`.
   */
  checks?: boolean;
  /**
   * Another engine, which judges this one's calls. It receives the whole conversation, and you must dispose of it
   * yourself. Default: the engine's own model if Gerbil has trained it, `gerbil-350m` for any other model of a
   * `LlamaEngine`, and else the engine's own model, asked in words.
   */
  judge?: Engine;
  /**
   * The current time, whose date the model is told: a Date, ISO 8601 text, or milliseconds since the Unix epoch.
   * An offset in the text is the user's time zone. Default: a local model is told the clock's date if a tool
   * takes a date and `system` names no year.
   */
  now?: Date | string | number;
  /**
   * The confidence that a write needs to run unasked, from 0 to 1. Below it, the user is asked to confirm the
   * call, or its turn goes to `fallback`. Default: 0.8 with `checks` or a `fallback`, and else no minimum.
   */
  minConfidence?: number;
  /** Replaces the sentences that Gerbil itself says to the user. Default: English ones. */
  replies?: Partial<Replies>;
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

export type DecisionSettings = Pick<
  GuardRequest,
  "checks" | "now" | "minConfidence" | "judge" | "fallback" | "replies"
>;

/** Checks the options, and gives those that are set as a request holds them. */
export function decisionSettings(options: DecisionOptions): DecisionSettings {
  const { checks, now, minConfidence, judge, fallback, replies } = options;
  refuseMisspeltGuards("The options object", options, {
    minConfidence: /confidence/,
    checks: undefined,
    approve: /^(?:on)?approv(?:al|e|er)$|^(?:needs|requires?)approval$/,
  });
  if (checks !== undefined && typeof checks !== "boolean")
    throw new GerbilError("invalid_option", `checks must be true or false, not ${JSON.stringify(checks)}.`);
  checkNumber("minConfidence", minConfidence, { min: 0, max: 1 });
  return {
    ...(checks !== undefined && { checks }),
    ...(now !== undefined && { now: momentOf(now) }),
    ...(minConfidence !== undefined && { minConfidence }),
    ...(judge !== undefined && { judge: modelOf("judge", judge) }),
    ...(fallback !== undefined && { fallback: modelOf("fallback", fallback) }),
    ...(replies !== undefined && { replies: checkReplies(replies) }),
  };
}

function modelOf(option: string, engine: Engine): Model {
  if (typeof engine?.generate === "function") return stateOf(engine).model;
  throw new GerbilError(
    "invalid_option",
    `${option} must be an engine, such as the result of \`await LlamaEngine.create()\`.`,
  );
}

function checkReplies(replies: unknown): Partial<Replies> {
  const keys = Object.keys(defaultReplies).join(", ");
  if (!isRecord(replies))
    throw new GerbilError("invalid_option", `replies must be an object with some of ${keys}.`);
  const given = Object.entries(replies).filter(([, text]) => text !== undefined);
  for (const [key, text] of given) {
    if (!Object.hasOwn(defaultReplies, key))
      throw new GerbilError("invalid_option", `replies has no key ${JSON.stringify(key)}. Use ${keys}.`);
    if (typeof text !== "string" || !text.trim())
      throw new GerbilError("invalid_option", `replies.${key} must be text that is not empty.`);
  }
  return Object.fromEntries(given.map(([key, text]) => [key, (text as string).trim()]));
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
