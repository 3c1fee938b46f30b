import { agrees, isQuestion } from "../../checks/mood.ts";
import { fieldsOf, isEssential } from "../../mentions/field.ts";
import { nameOf } from "../../mentions/roles.ts";
import { ends, openExchanges, type Situation } from "../../mentions/situation.ts";
import type { ToolSpec } from "../../model/model.ts";
import { overlap, termsOf } from "../../search/terms.ts";
import { type Attempt, attempt, attemptFeatures, type PlannedCall } from "./attempt.ts";
import { clausesOf } from "./clauses.ts";
import { logProbOf } from "./evidence.ts";
import { followUp } from "./follow-up.ts";
import { bestAttempt, type Judged } from "./judge.ts";
import { asksForOther, asksForRead, takesAnyWords } from "./own-request.ts";
import { type Ranked, Router } from "./route.ts";
import type { Scratchpad } from "./scratchpad.ts";

/** The calls of one turn, for a model that cannot make them unaided. None means that it should answer. */
export async function planCalls(given: Scratchpad): Promise<PlannedCall[]> {
  const { tools, toolChoice } = given.request;
  const { pad, tasks: resumed } = await resume(given);
  // The ratings for an earlier request that this message does not go on with say nothing about it.
  if (!resumed) pad.ratings.clear();
  const { request, steps } = pad.situation;
  if (toolChoice !== "auto") {
    const allowed =
      typeof toolChoice === "object" ? tools.filter(({ name }) => name === toolChoice.name) : tools;
    const [{ tool }] = (await new Router(pad, request).rank(allowed)) as [Ranked];
    const filled = await attempt(pad, tool, withResults(pad));
    // That there is a call is given, so only its values are in doubt.
    return (await filled.calls(true)).map((call) => ({
      ...call,
      logProb: filled.evidence.confidence,
      features: attemptFeatures(pad, filled),
    }));
  }
  if (!request || given.situation.steps.some(({ failed }) => failed)) return [];

  // What the request asks for is decided without the results, so every turn of a run comes to the same tasks.
  const tasks = resumed ?? (await tasksOf(about(pad, { steps: [] })));
  const open = tasks.filter(({ tool }) => !given.situation.steps.some(({ name }) => name === tool.name));
  if (open.length === 0) return steps.length > 0 ? nextInChain(pad) : [];
  const calls: PlannedCall[] = [];
  for (const task of open) {
    const filled = task.missing.length > 0 && steps.length > 0 ? await refill(pad, task) : task;
    // A task that lacks a value waits for the calls before it.
    if (filled.missing.length > 0 && calls.length > 0) break;
    calls.push(
      ...(await filled.calls()).map((call) => ({
        ...call,
        unsure: task.unsure,
        logProb: logProbOf(task.odds),
        features: attemptFeatures(pad, filled),
      })),
    );
    if (filled.missing.length > 0) break;
  }
  return pad.request.checks === false ? calls.filter(({ missing }) => !missing) : calls;
}

function about(pad: Scratchpad, changes: Partial<Situation>): Scratchpad {
  return { ...pad, situation: { ...pad.situation, ...changes } };
}

/** A text followed by those results that are plain text, so that a value can be copied from them. */
function withResults({ situation, parameters }: Scratchpad, text: string = situation.request): string {
  const plain = situation.steps.filter(({ failed, result }) => !failed && !/^\s*[[{]/.test(result));
  const found = plain.map(({ result }) => ends(result, parameters.worksheet.requestCharacters));
  return found.length > 0 ? `${text}\nFound: ${found.join(" ")}` : text;
}

function refill(pad: Scratchpad, { tool, text }: Attempt): Promise<Attempt> {
  return attempt(pad, tool, withResults(pad, text));
}

/** If the newest message answers a question for a missing value, the request that lacked it, with the answer added. */
async function resume(pad: Scratchpad): Promise<{ pad: Scratchpad; tasks?: Judged[] }> {
  const { situation, parameters } = pad;
  const open = openExchanges(situation).slice(-parameters.followUp.maxQuestions);
  const [first] = open;
  if (!first || isQuestion(situation.request)) return { pad };
  const earlier = situation.earlier.slice(open.length);
  const original = ends(first.request, parameters.worksheet.requestCharacters);
  const tasks = await tasksOf(about(pad, { request: original, steps: [], earlier }));
  const doubted = tasks.find(({ unsure }) => unsure);
  if (doubted && agrees(situation.request))
    return { pad: about(pad, { request: original, earlier }), tasks: [{ ...doubted, unsure: false }] };
  const task = tasks.find(({ missing }) => missing.length > 0);
  const named = new Router(pad, situation.request);
  const turnsAway = pad.request.tools.some(
    (tool) =>
      tool.name !== task?.tool.name &&
      task &&
      named.wording(tool).named > Math.max(0.5, named.wording(task.tool).named),
  );
  if (!task || turnsAway) return { pad };
  const isOwnRequest = asksForRead(pad, task.tool) || asksForOther(situation.request, task.tool);
  if (isOwnRequest && task.missing.some(takesAnyWords)) return { pad };
  const [field, second] = task.missing;
  const replies = [...open.slice(1), situation].map(({ request }) => request).join(", ");
  const label = field && !second && field.kind === "text" ? ` ${nameOf(field)}:` : "";
  const request = `${task.text.replace(/[.?!]+$/, "")},${label} ${replies}`;
  const steps = [...open, situation].flatMap((exchange) => exchange.steps);
  const resumed = about(pad, { request, steps, earlier });
  const filled = await attempt(resumed, task.tool, request);
  const helps = filled.missing.length < task.missing.length || filled.evidence.lookable > 0;
  return helps ? { pad: resumed, tasks: [{ ...filled, odds: task.odds }] } : { pad };
}

/** What a request asks for, in order. */
async function tasksOf(pad: Scratchpad): Promise<Judged[]> {
  const parts = await forClauses(pad);
  if (parts.length > 0) return parts;
  const best = await followUp(pad, () =>
    bestAttempt(pad, pad.situation.request, pad.request.tools, { doubts: pad.request.checks !== false }),
  );
  return best ? [best] : [];
}

/** The parts of a request for several tools. */
async function forClauses(pad: Scratchpad): Promise<Judged[]> {
  const { tools } = pad.request;
  const clauses = await clausesOf(pad, pad.situation.request, tools);
  const accepted: Judged[] = [];
  for (const { text, tool, sequel } of clauses.length > 1 ? clauses : []) {
    const named = tools.filter(
      (each) => each === tool || overlap(termsOf(each.name), termsOf(text)) >= pad.parameters.clauses.named,
    );
    // In a later part, "it" is what an earlier part makes or finds.
    const judged = await bestAttempt(accepted.length > 0 ? about(pad, { earlier: [] }) : pad, text, named);
    const waits =
      sequel && accepted.length > 0 && judged && new Router(pad, text).wording(judged.tool).acted > 0;
    if (judged && (judged.missing.length === 0 || waits)) accepted.push(judged);
  }
  return new Set(accepted.map(({ tool }) => tool)).size > 1 ? accepted : [];
}

/** A call that had to wait for a result: to a tool that the request names, with a value that only a result has. */
async function nextInChain(pad: Scratchpad): Promise<PlannedCall[]> {
  const { request, steps } = pad.situation;
  const isDone = (tool: ToolSpec): boolean => steps.some(({ name }) => name === tool.name);
  const done = pad.request.tools.filter(isDone);
  const explained = termsOf(done.map(({ name, description }) => `${name} ${description}`).join(" "));
  const rest = termsOf(request).filter((term) => !explained.includes(term));
  const named = pad.request.tools.filter(
    (tool) =>
      !isDone(tool) && overlap(termsOf(tool.name), rest) > 0 && fieldsOf(tool.parameters).some(isEssential),
  );
  const judged =
    named.length > 0 ? await bestAttempt(pad, request, named, { source: withResults(pad) }) : undefined;
  const fromResult = judged?.entries.some(
    ({ choice }) =>
      choice?.recalled === "result" || choice?.spans.some(({ start }) => start > request.length),
  );
  if (!judged || !fromResult || judged.missing.length > 0) return [];
  return (await judged.calls()).map((call) => ({
    ...call,
    logProb: logProbOf(judged.odds),
    features: attemptFeatures(pad, judged),
  }));
}
