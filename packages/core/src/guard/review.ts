import type { CheckVerdict } from "../model/decision.ts";
import type { Call, Message } from "../model/message.ts";
import type { Effect, ModelRequest } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import { sortedJson } from "../sorted-json.ts";
import { callingTurn } from "./feedback.ts";
import type { Judge, Rating } from "./judge.ts";
import type { Proposal } from "./proposal.ts";
import type { Sources } from "./sources.ts";

/** The confidence that a write needs to run unasked, unless `minConfidence` names another. */
export const defaultMinConfidence = 0.8;
/** Below this, a call is likelier wrong than right, so the model gets a second attempt before the user is asked. */
const doubtedBelow = 0.5;

/**
 * What the guard holds of one call. An `unsure` call is put to the user, and a `doubted` one first goes back to the
 * model. An `unwanted` or `repeated` one never runs.
 */
export type Status = "passed" | "unsure" | "doubted" | "unwanted" | "repeated";

export interface Review {
  /** The call as the model wrote it, with its confidence and its sources. */
  call: Call;
  status: Status;
  /** Whether it may change something. */
  writes: boolean;
  /** The arguments with an id, an address or a path that occurs nowhere. */
  missing: string[];
  checks: CheckVerdict[];
}

/** What calls are reviewed against. */
export interface Grounds {
  request: ModelRequest;
  sources: Sources;
  checks: boolean;
  /** Without it, no call is withheld for its confidence. */
  minConfidence?: number;
  /** Whether calls that nothing can hold back get a confidence too. */
  ratesAll: boolean;
  /** Whether the judge is the model that wrote the calls. */
  isOwnJudge: boolean;
  judge(): Promise<Judge>;
}

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

function effectOf(name: string, { sideEffects = {} }: ModelRequest): Effect | undefined {
  return Object.hasOwn(sideEffects, name) ? sideEffects[name] : undefined;
}

/** A tool that declares nothing may write. Handing over to an agent does not, since that agent's own calls are guarded. */
export function mayWrite(name: string, request: ModelRequest): boolean {
  return (effectOf(name, request) ?? "write") === "write";
}

/** Reviews the calls of a turn in their order. It changes none. */
export async function reviewCalls(proposal: Proposal, grounds: Grounds): Promise<Review[]> {
  const { calls, text, finish } = proposal;
  const [reviews, seen]: [Review[], Set<string>] = [[], new Set()];
  for (const [at, call] of calls.entries()) {
    const isCached = grounds.isOwnJudge && at === calls.length - 1;
    const turn = callingTurn(
      calls.slice(0, at + 1),
      "judged",
      isCached ? { content: text, raw: finish.raw } : {},
    );
    const identity = sortedJson([call.name, call.args]);
    reviews.push(await reviewCall(call, [...grounds.request.messages, turn], seen.has(identity), grounds));
    seen.add(identity);
  }
  return reviews;
}

async function reviewCall(
  written: Call,
  messages: Message[],
  isRepeat: boolean,
  grounds: Grounds,
): Promise<Review> {
  const { request, sources, checks, ratesAll } = grounds;
  const tool = request.tools.find(({ name }) => name === written.name);
  const passed: Review = { call: written, status: "passed", writes: false, missing: [], checks: [] };
  // A tool that was not shown may still run, so it is guarded by its name alone. The Gate refuses arguments that are no object.
  const spec =
    tool ??
    (request.hiddenTools?.includes(written.name)
      ? { name: written.name, description: "", parameters: {} }
      : undefined);
  if (!spec || !isRecord(written.args)) return passed;

  const writes = mayWrite(spec.name, request);
  const isForced = request.toolChoice !== "auto";
  const judge = (writes && !isForced) || ratesAll ? await grounds.judge() : undefined;
  const isAsked = judge?.trained || (judge && checks && writes && !isForced && !isRepeat);
  const rating: Rating = isAsked ? await judge.rateCall(messages, written, writes && !isForced) : {};
  const confidence = rating.confidence ?? written.confidence;
  const call: Call = {
    ...written,
    ...(confidence !== undefined && { confidence }),
    ...(checks && { sources: sources.of(written, spec) }),
  };
  const letThrough = (reason: string): Review => ({
    ...passed,
    call,
    checks: checks ? [{ check: "intent", passed: true, reason }] : [],
  });
  if (!writes) return letThrough("The tool changes nothing itself.");
  const review: Review =
    checks && isRepeat
      ? {
          ...passed,
          call,
          writes,
          status: "repeated",
          checks: [{ check: "intent", passed: false, reason: "The turn already has this call." }],
        }
      : isForced
        ? { ...letThrough("toolChoice demands a call."), writes }
        : verdictOn(call, rating, checks ? sources.missingIn(written, spec) : [], grounds);
  const isHarmless =
    review.status !== "passed" &&
    !effectOf(spec.name, request) &&
    (await judge?.findsHarmless(messages, spec));
  return isHarmless
    ? letThrough("The tool declares no side effects, and the judge is sure that it has none.")
    : review;
}

function verdictOn(
  call: Call,
  { unwanted, confidence: judged }: Rating,
  missing: string[],
  grounds: Grounds,
): Review {
  const { confidence } = call;
  const { minConfidence } = grounds;
  const checks: CheckVerdict[] = [];
  if (grounds.checks)
    checks.push(
      {
        check: "intent",
        passed: !unwanted,
        reason: unwanted
          ? "The judge finds that nobody asked for this."
          : "The judge does not find it unwanted.",
      },
      {
        check: "sources",
        passed: missing.length === 0,
        reason:
          missing.length > 0
            ? `The conversation does not have that ${missing.join(", ")}.`
            : "No id, address or path was made up.",
      },
    );
  const isRated = confidence !== undefined && minConfidence !== undefined;
  const isSure = !isRated || confidence >= minConfidence;
  if (isRated)
    checks.push({
      check: "confidence",
      passed: isSure,
      reason: `${percent(confidence)} is ${isSure ? "at least" : "below"} the ${percent(minConfidence)} that is required.`,
    });
  const isDoubted = unwanted !== undefined || missing.length > 0 || (!isSure && (judged ?? 1) < doubtedBelow);
  const doubt = unwanted === "sure" ? "unwanted" : "doubted";
  return {
    call,
    writes: true,
    missing,
    checks,
    status: grounds.checks && isDoubted ? doubt : isSure ? "passed" : "unsure",
  };
}
