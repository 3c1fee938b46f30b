import { changes, commandsChange, destroys, informs, records, verbsOf } from "../../checks/actions.ts";
import { hasCondition, isQuestion, soleCommand } from "../../checks/mood.ts";
import { teachesCall } from "../../checks/taught.ts";
import { isComposed } from "../../mentions/roles.ts";
import type { ToolSpec } from "../../model/model.ts";
import { functionWords, overlap, termsOf } from "../../search/terms.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { bestOddsOf, type Evidence, oddsOf } from "./evidence.ts";
import { rate } from "./ratings.ts";
import { type Ranked, Router } from "./route.ts";
import type { Scratchpad } from "./scratchpad.ts";
import { taughtOdds } from "./taught-odds.ts";

const asksForText = /^(?:please )?(?:write(?! down)|compose|explain|describe|define|imagine)\b/i;

/** An attempt, with the log-odds that the request asks for it. */
export type Judged = Attempt & { odds: number; unsure?: boolean };

/** How a tool stands among the others, in nats. A request that needs none suits all alike. */
export function standingOf(
  ranked: readonly Ranked[],
  index: number,
  maxLead: number,
): Pick<Evidence, "behind" | "lead"> {
  return {
    behind: ranked[index]?.behind ?? 0,
    lead: index > 0 ? 0 : Math.min(maxLead, ranked[1]?.behind ?? 0),
  };
}

/**
 * The tool that a request most likely asks for, with its worksheet filled; undefined if the odds are against all.
 * Values come from `source`, which starts with the request. With `doubts`, a narrow decision to write is marked.
 */
export async function bestAttempt(
  pad: Scratchpad,
  request: string,
  tools: readonly ToolSpec[],
  { source = request, doubts = false }: { source?: string; doubts?: boolean } = {},
): Promise<Judged | undefined> {
  const { parameters } = pad;
  const { maxBehind, triedTools, maxLead, evident, sure, askBonus, askGain } = parameters.judge;
  const router = new Router(pad, request);
  if (await router.isSmallTalk(tools)) return undefined;
  const tried: Judged[] = [];
  // A tool that the request only suggests is asked about if no other fits.
  let suggested: Judged | undefined;
  const ranked = await router.rank(tools);
  for (const { tool, behind } of ranked) rate(pad, tool, { behind });
  const taught = (tool: ToolSpec, odds: number): number =>
    taughtOdds(odds, tool, pad.matchOf(request), parameters);
  for (const [index, { tool, behind }] of ranked.slice(0, triedTools).entries()) {
    if (behind > maxBehind) break;
    const known = { ...router.wording(tool), ...standingOf(ranked, index, maxLead) };
    let filled: Attempt | undefined;
    if ((ranked[1]?.behind ?? Number.POSITIVE_INFINITY) > maxBehind && known.named >= evident.named) {
      filled = await attempt(pad, tool, source);
      const odds = taught(tool, oddsOf({ ...known, gain: evident.gain, ...filled.evidence }, parameters));
      rate(pad, tool, { behind, odds });
      if (odds > evident.odds && (filled.missing.length === 0 || filled.evidence.lookable > 0))
        return { ...filled, odds };
    }
    const route = { ...known, gain: await router.gain(tool) };
    // A call that may change something is also tried when it is a little unlikely, since the user can be asked.
    const bar = doubts && informs(tool, pad.request) === false ? sure.floor : 0;
    const bestOdds = taught(tool, bestOddsOf(route, parameters));
    rate(pad, tool, { behind, odds: bestOdds });
    if (bestOdds <= Math.max(bar, ...tried.map(({ odds }) => odds - sure.other))) continue;
    filled ??= await attempt(pad, tool, source);
    // The weights tell a call from none. Where the request names the action, a missing value only calls for a question.
    const asks = pad.request.checks !== false && filled.missing.length > 0 && known.acted + known.named >= 1;
    const odds = taught(tool, oddsOf({ ...route, ...filled.evidence }, parameters)) + (asks ? askBonus : 0);
    rate(pad, tool, { behind, odds });
    // "Write a verse about a bus" lacks no bus line, and is no item for a list.
    const isForText = filled.missing.length > 0 || (known.named === 0 && changes(tool));
    if (isForText && !known.acted && asksForText.test(request)) continue;
    // "Email me my payslip" is no request to list anything, though the system prompt has the id for that.
    const isUnrelated =
      informs(tool, pad.request) === true &&
      commandsChange(request) &&
      filled.entries.every(({ choice }) => !choice?.spans.length) &&
      known.named + known.acted === 0;
    if (odds > bar && !isUnrelated) tried.push({ ...filled, odds });
    else if (
      pad.request.checks !== false &&
      filled.missing.length > 0 &&
      route.gain >= askGain &&
      odds + askBonus > 0
    )
      suggested ??= { ...filled, odds: odds + askBonus };
    if (odds > parameters.judge.settledOdds && filled.missing.length === 0) break;
  }
  const [best, second] = tried.sort((a, b) => b.odds - a.odds);
  if (suggested && doubts && (!best || (best.odds <= 0 && best.missing.length > 0))) return suggested;
  if (!best || !doubts || informs(best.tool, pad.request) !== false) return best;
  if (best.missing.length > 0 || isQuestion(request)) return best.odds > 0 ? best : undefined;
  return {
    ...best,
    // The guide cannot tell whether a condition holds.
    unsure:
      hasCondition(request) || best.odds - Math.max(0, second?.odds ?? 0) < marginFor(best, request, pad),
  };
}

/**
 * By how much a write has to lead. A request that names its action needs none. It needs much in another language, if it names
 * another write, or if it supplies none of the values.
 */
function marginFor({ tool, entries }: Judged, request: string, pad: Scratchpad): number {
  const { sure } = pad.parameters.judge;
  const terms = termsOf(request);
  // In "Remember that …", the text to keep may be about anything, which lowers the odds of any tool.
  const dictates =
    entries.length === 1 &&
    entries.every(({ fieldContext, choice }) => isComposed(fieldContext.field) && choice?.spans.length);
  if (dictates && records(tool) && verbsOf(tool).includes(soleCommand(request) ?? "")) return sure.floor;
  const isNamed = (each: ToolSpec): boolean =>
    overlap(termsOf(each.name), terms) === 1 || verbsOf(each).some((verb) => terms.includes(verb));
  if (isNamed(tool) || teachesCall(tool, request, { exampleMatches: [pad.matchOf(request) ?? []].flat() }))
    return 0;
  const words = request.toLowerCase().split(/\P{L}+/u);
  const isEnglish = words.some((word) => word.length > 1 && functionWords.has(word));
  const suppliesNone = entries.length > 0 && entries.every(({ choice }) => !choice?.spans.length);
  const namesAnother = pad.request.tools.some(
    (other) => informs(other, pad.request) === false && verbsOf(other).includes(soleCommand(request) ?? ""),
  );
  return isEnglish && !destroys(tool) && !suppliesNone && !namesAnother ? sure.other : sure.destroying;
}
