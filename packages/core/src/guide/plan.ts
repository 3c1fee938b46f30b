import type { Call } from "../model/message.ts";
import type { ModelRequest, ToolSpec } from "../model/model.ts";
import { isRecord } from "../schema/json-schema.ts";
import { overlap, termsOf } from "../search/terms.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { clausesOf } from "./clauses.ts";
import { bestOdds, oddsOf, suppliedOf, valueEvidence } from "./evidence.ts";
import { fieldsOf } from "./field.ts";
import { Router } from "./route.ts";
import type { Scratchpad } from "./scratchpad.ts";
import { type Situation, situationOf } from "./situation.ts";

type Judged = Attempt & { odds: number; lacking: number };

/** In log-odds: how much the last turn's tool is favoured when a request brings a new value for it. */
const followUpBonus = 2;
const maxFollowUpWords = 8;

/** The calls of one turn, for a model that cannot make them unaided. None means that it should answer. */
export async function planCalls(
  pad: Scratchpad,
  { messages, tools, toolChoice }: ModelRequest,
): Promise<Call[]> {
  const situation = situationOf(messages);
  const { request } = situation;
  if (toolChoice !== "auto") {
    const allowed =
      typeof toolChoice === "object" ? tools.filter(({ name }) => name === toolChoice.name) : tools;
    const [tool] = await new Router(pad, request).rank(allowed);
    return (await attempt(pad, tool as ToolSpec, [request, ...situation.results].join("\n"))).calls();
  }
  if (situation.calls.length > 0) return nextInChain(pad, situation, tools);
  if (!request) return [];

  const parts = await forClauses(pad, request, tools);
  if (parts.length > 0) return callsOf(parts);
  const best = await bestTool(pad, request, tools);
  const varied = await followUp(pad, situation, tools, best);
  return varied ?? (best ? best.calls() : []);
}

async function callsOf(attempts: readonly Attempt[]): Promise<Call[]> {
  const calls: Call[] = [];
  for (const each of attempts) calls.push(...(await each.calls()));
  return calls;
}

/** Fills a tool's worksheet and weighs it. It is undefined if the odds are against the call. */
async function judge(
  pad: Scratchpad,
  router: Router,
  tool: ToolSpec,
  text: string,
): Promise<Judged | undefined> {
  const route = { gain: await router.gain(tool), echo: router.echo(tool) };
  if (bestOdds(route, fieldsOf(tool.parameters).length) <= 0) return undefined;
  const filled = await attempt(pad, tool, text);
  const values = valueEvidence(filled.entries, tool);
  const odds = oddsOf({ ...route, ...values });
  return odds > 0 ? { ...filled, odds, lacking: values.lacking } : undefined;
}

async function bestTool(
  pad: Scratchpad,
  request: string,
  tools: readonly ToolSpec[],
): Promise<Judged | undefined> {
  const router = new Router(pad, request);
  const [first] = await router.rank(tools);
  return judge(pad, router, first as ToolSpec, request);
}

/** The parts of a request for several tools that can be done now. A part that lacks a value waits for the others. */
async function forClauses(pad: Scratchpad, request: string, tools: readonly ToolSpec[]): Promise<Judged[]> {
  const clauses = clausesOf(request, tools);
  const accepted: Judged[] = [];
  let waiting = 0;
  for (const { text, tool } of clauses.length > 1 ? clauses : []) {
    const judged = await judge(pad, new Router(pad, text), tool, text);
    if (judged && judged.lacking < 1) accepted.push(judged);
    else if (judged) waiting++;
  }
  return accepted.length + waiting > 1 ? accepted : [];
}

/** A call that had to wait for a result: to a tool that the request names, with a value that only a result has. */
async function nextInChain(
  pad: Scratchpad,
  { request, calls, results }: Situation,
  tools: readonly ToolSpec[],
): Promise<Call[]> {
  const done = tools.filter((tool) => calls.some(({ name }) => name === tool.name));
  const explained = termsOf(done.map(({ name, description }) => `${name} ${description}`).join(" "));
  const rest = termsOf(request).filter((term) => !explained.includes(term));
  const named = tools.filter(
    (tool) =>
      !done.includes(tool) &&
      overlap(termsOf(tool.name), rest) > 0 &&
      fieldsOf(tool.parameters).some(({ needed }) => needed),
  );
  if (named.length === 0 || results.length === 0) return [];
  const router = new Router(pad, request);
  const [tool] = (await router.rank(named)) as [ToolSpec];
  const judged = await judge(pad, router, tool, `${request}\nFound: ${results.join(" ")}`);
  const fromResult = judged?.entries.some(({ choice }) =>
    choice?.spans.some(({ start }) => start > request.length),
  );
  return judged && fromResult ? judged.calls() : [];
}

/** The last turn's call again, with the new values of a request such as "and in Rome?". */
async function followUp(
  pad: Scratchpad,
  { request, earlier }: Situation,
  tools: readonly ToolSpec[],
  rival: Judged | undefined,
): Promise<Call[] | undefined> {
  const tool = tools.find(({ name }) => name === earlier?.name);
  if (!tool || !isRecord(earlier?.args) || request.split(/\s+/).length > maxFollowUpWords) return undefined;
  const router = new Router(pad, request);
  const route = { gain: await router.gain(tool), echo: router.echo(tool) };
  const { entries } = await attempt(pad, tool, request);
  const fresh = suppliedOf(entries, tool).filter(({ choice }) => !choice?.urged);
  const odds = oddsOf({ ...route, lacking: 0, sure: fresh.length, urged: 0 }) + followUpBonus;
  if (fresh.length === 0 || odds <= (rival?.odds ?? 0)) return undefined;
  if (
    rival?.tool === tool &&
    rival.lacking === 0 &&
    rival.entries.every((each) => !each.choice || each.choice.spans.length)
  )
    return undefined;
  const changes = Object.fromEntries(fresh.map(({ blank, choice }) => [blank.field.path[0], choice?.value]));
  return [{ name: tool.name, args: { ...earlier.args, ...changes } }];
}
