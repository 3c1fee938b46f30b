import { informs, isReadingVerb } from "../../checks/actions.ts";
import { isQuestion, soleCommand } from "../../checks/mood.ts";
import { isIdKey, resultItems } from "../../mentions/items.ts";
import { isComposed } from "../../mentions/roles.ts";
import { isRecord } from "../../schema/json-schema.ts";
import { matchByWords } from "../../search/rank-by-words.ts";
import { termsOf } from "../../search/terms.ts";
import { attempt } from "./attempt.ts";
import { oddsOf } from "./evidence.ts";
import type { Judged } from "./judge.ts";
import { asksForOther, asksForRead, takesAnyWords } from "./own-request.ts";
import { Router } from "./route.ts";
import type { Scratchpad } from "./scratchpad.ts";
import { suppliedOf } from "./supplied.ts";

const adding = /^(?:and|plus|what about|how about)\b|\b(?:also|too|as well|same)\b/i;

/** The last call again with the new values of a request such as "and in Rome?", unless the `rival` reading is likelier. */
export async function followUp(
  pad: Scratchpad,
  rival: () => Promise<Judged | undefined>,
): Promise<Judged | undefined> {
  const {
    situation,
    request: { tools },
    parameters,
  } = pad;
  const again = await lastCallAgain(pad);
  // Such a request points to no tool, so all of them would have to be scored.
  if (
    again &&
    again.odds > parameters.followUp.evidentOdds &&
    matchByWords(situation.request, tools).length === 0
  )
    return again;
  const best = await rival();
  const standsAlone =
    best?.tool === again?.tool &&
    best?.missing.length === 0 &&
    best.entries.every(({ choice }) => !choice || choice.spans.length);
  return again && !standsAlone && again.odds > (best?.odds ?? 0) ? again : best;
}

async function lastCallAgain(pad: Scratchpad): Promise<Judged | undefined> {
  const {
    situation: { request, earlier },
    parameters,
  } = pad;
  const last = earlier[0]?.steps.at(-1);
  const tool = pad.request.tools.find(({ name }) => name === last?.name);
  const args = last?.args;
  if (!last || !tool || !isRecord(args) || request.split(/\s+/).length > parameters.followUp.maxWords)
    return undefined;
  const own = termsOf(`${tool.name} ${tool.description}`);
  const terms = termsOf(request).filter((term) => !own.includes(term));
  const router = new Router(pad, request);
  const namesAnother = pad.request.tools.some(
    (other) =>
      termsOf(other.name).some((term) => terms.includes(term)) &&
      router.wording(other).named >= parameters.followUp.rivalNamed,
  );
  const reads = informs(tool, pad.request);
  const asksOfWrite = reads === false && isQuestion(request) && !adding.test(request);
  const choosesResult = reads === true && /\b(?:the \p{L}+|that|this) one\b/iu.test(request);
  if (namesAnother || asksOfWrite || choosesResult) return undefined;

  const filled = await attempt(
    { ...pad, situation: { ...pad.situation, earlier: [], system: "" } },
    tool,
    request,
  );
  const fresh = suppliedOf(filled.entries).filter(
    ({ fieldContext: { field }, choice }) =>
      !choice?.coerced &&
      !choice?.recalled &&
      choice?.value !== args[field.path[0] as string] &&
      (!isComposed(field) || reads || adding.test(request)),
  );
  if (fresh.length === 0) return undefined;
  const isOwnRequest =
    asksForRead(pad, tool) ||
    (!reads && (asksForOther(request, tool) || isReadingVerb(soleCommand(request) ?? "")));
  const hasOnlyWords = fresh.every(({ fieldContext }) => takesAnyWords(fieldContext.field));
  if (isOwnRequest && hasOnlyWords && !adding.test(request)) return undefined;
  const evidence = {
    ...router.wording(tool),
    gain: await router.gain(tool),
    behind: 0,
    lead: 0,
    ...filled.evidence,
    lacking: 0,
    lookable: 0,
  };
  const changes = Object.fromEntries(
    fresh.map(({ fieldContext, choice }) => [fieldContext.field.path[0], choice?.value]),
  );
  return {
    ...filled,
    missing: [],
    // "Make that three" corrects the booking that the last call made, and the same call would make a second.
    unsure:
      reads === false &&
      !adding.test(request) &&
      pad.request.checks !== false &&
      resultItems(last).some(({ facts }) => [...facts.keys()].some(isIdKey)),
    odds: oddsOf(evidence, parameters) + parameters.followUp.bonus,
    calls: async () => [{ name: tool.name, args: { ...args, ...changes } }],
  };
}
