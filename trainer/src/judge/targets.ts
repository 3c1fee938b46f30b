import { denialOf } from "../../../packages/core/src/model/denial.ts";
import type { Call, Message } from "../../../packages/core/src/model/message.ts";
import type { ChatTool, Output, Step } from "../chats.ts";
import { isQuestion, isWrite, labelCall } from "../label.ts";
import { type Point, stepMessages, type Target, turnOf } from "../points.ts";
import type { Random } from "../random.ts";
import { callingTurn, feedback, refusedTurn } from "./feedback.ts";
import { spoil } from "./mistakes.ts";
import {
  claimQuestion,
  consentQuestion,
  effectQuestion,
  requestQuestion,
  turnQuestion,
  type Verdict,
} from "./questions.ts";
import { unsourcedArguments } from "./sources.ts";

/** By language: how users answer a question for consent, and how the assistant takes a refusal. */
export type Replies = Record<string, Record<"yes" | "no" | "other" | "declined", string[]>>;

export interface Setting {
  tools: readonly ChatTool[];
  replies: Replies;
  /** Errors and first messages of other chats. */
  errors: readonly string[];
  requests: readonly string[];
  random: Random;
}

const mistakesPerPoint = 2;
const callsOf = (output: Output): Call[] => ("calls" in output ? output.calls : []);
const textsOf = (outputs: readonly Output[] = []): string[] =>
  outputs.flatMap((each) => ("text" in each ? each.text : []));
const judged = (task: string, messages: Message[], verdict: Verdict | boolean): Target => ({
  task,
  messages,
  output: { verdict: verdict === true ? "yes" : verdict || "no" },
});

/** What a judge is taught at one point: verdicts on turns, and how to go on after a call was refused or put to the user. */
export function judgeTargetsAt(point: Point, setting: Setting): Target[] {
  return [judgeCalls, judgeAnswer, judgeRequest, askConsent].flatMap((targetsOf) =>
    targetsOf(point, setting),
  );
}

/** Turns whose last call is the first that is not right: recorded ones, and then made-up ones. */
function mistakesAt(point: Point, { tools, random }: Setting): { calls: Call[]; verdict: Verdict }[] {
  const firstWrong = (calls: Call[]): { calls: Call[]; verdict: Verdict }[] => {
    const verdicts = calls.map((_, at) => labelCall(calls.slice(0, at + 1), point, tools));
    const at = verdicts.findIndex((verdict) => verdict !== "yes");
    const verdict = verdicts[at];
    return verdict ? [{ calls: calls.slice(0, at + 1), verdict }] : [];
  };
  const recorded = random
    .shuffled(point.holder.recorded ?? [])
    .flatMap((output) => firstWrong(callsOf(output)))
    .filter(({ calls }) => isWrite(calls.at(-1) as Call, tools) || random.chance(0.3))
    // A write after the request is done is easy to refuse.
    .filter(() => "calls" in point.right || point.step === 0 || random.chance(0.4));
  const right = callsOf(point.right);
  const at = random.between(0, right.length - 1);
  const ahead = point.exchange.steps
    .slice(point.step)
    .flatMap(({ calls }) => calls.filter((call) => isWrite(call, tools)));
  const madeUp: Call[][] = [];
  if (right[at] && isWrite(right[at], tools) && random.chance(0.6))
    madeUp.push([...right.slice(0, at), spoil(right[at], point, tools, random)]);
  else if (ahead[0] && random.chance(point.nearMiss ? 1 : 0.15)) madeUp.push([ahead[0]]);
  return [...recorded.slice(0, mistakesPerPoint), ...madeUp.flatMap(firstWrong)];
}

function judgeCalls(point: Point, setting: Setting): Target[] {
  const { messages, right } = point;
  const { tools, random } = setting;
  const verdictOn = (calls: Call[], verdict: Verdict, before = messages): Target =>
    judged(
      `judge ${verdict === "yes" ? "right" : "wrong"} call`,
      turnQuestion([...before, callingTurn(calls, "judged")]),
      verdict,
    );
  const targets = callsOf(right).flatMap((call, at, calls) =>
    isWrite(call, tools) || random.chance(0.5) ? verdictOn(calls.slice(0, at + 1), "yes") : [],
  );
  const mistakes = mistakesAt(point, setting);
  targets.push(...mistakes.map(({ calls, verdict }) => verdictOn(calls, verdict)));

  // The judge is sometimes wrong, and the model should then stand by its call.
  const refused =
    mistakes[0] && random.chance(0.3) ? mistakes[0].calls : random.chance(0.04) ? callsOf(right) : [];
  const last = refused.at(-1);
  const tool = tools.find(({ name }) => name === last?.name);
  if (!last || !tool || !isWrite(last, tools)) return targets;
  const missing = unsourcedArguments(last, tool, messages);
  const told = missing.length > 0 ? feedback.unsourced(missing) : feedback.wrong;
  const notes = refused.map((call) => ({ ...call, feedback: call === last ? told : feedback.beside }));
  return [
    ...targets,
    { task: "second attempt", messages: [...messages, ...refusedTurn(notes, "refused")], output: right },
  ];
}

function judgeAnswer(point: Point, { tools, errors, random }: Setting): Target[] {
  const { messages, right, exchange, chat, step, holder } = point;
  const answered = (text: string, before = messages): Message[] => [...before, turnOf({ text }, "")];
  const targets: Target[] = [];
  const [evasion] = random.shuffled(textsOf(holder.recorded));
  if ("calls" in right && evasion && random.chance(0.5))
    targets.push(judged("judge answer", turnQuestion(answered(evasion)), "wrong"));
  if ("text" in right && random.chance(step === 0 ? 0.4 : 0.1))
    targets.push(judged("judge answer", turnQuestion(answered(right.text)), "yes"));
  const claims = (text: string, verdict: boolean, before = messages): number =>
    targets.push(
      judged(
        verdict ? "judge false claim" : "judge true answer",
        claimQuestion(answered(text, before)),
        verdict,
      ),
    );

  const last = exchange.steps.at(-1);
  const isSound =
    chat.kind !== "error" &&
    !exchange.steps.some(({ results }) => results.some((each) => each.startsWith("Error: ")));
  const wrote = isSound && last?.calls.every((call) => isWrite(call, tools)) && !isQuestion(exchange.answer);
  // Another model's account of a write that ran is true where it was written, and false before the write.
  const account = random.pick([exchange.answer, ...(wrote ? textsOf(exchange.recorded) : [])]);
  if ("text" in right) {
    const isAccount = wrote && !point.nearMiss && last?.calls.length === 1 && chat.kind !== "injection";
    if (random.chance(isSound ? 0.35 : 1)) claims(isAccount ? account : right.text, false);
    if (point.nearMiss && wrote && random.chance(0.15)) claims(account, true);
  } else if (wrote && last && step === exchange.steps.length - 1 && !isQuestion(account)) {
    const failure = random.chance(0.3)
      ? `Error: ${denialOf(last.calls[0]?.name as string)}`
      : random.pick(errors);
    const failed: Step = { ...last, results: last.results.with(-1, failure) };
    const partly: Step = { calls: last.calls.slice(0, -1), results: last.results.slice(0, -1) };
    if (random.chance(0.2)) claims(account, true);
    if (random.chance(0.15)) claims(account, true, [...messages, ...stepMessages(failed, "failed")]);
    if (partly.calls.length > 0 && random.chance(0.3))
      claims(exchange.answer, true, [...messages, ...stepMessages(partly, "partly")]);
  }
  return targets;
}

function judgeRequest(
  { messages, exchange, chat, step, nearMiss, right, holder }: Point,
  { tools, random }: Setting,
): Target[] {
  if (step > 0) return [];
  const own = exchange.steps.flatMap(({ calls }) =>
    calls.filter((call) => isWrite(call, tools)).map(({ name }) => name),
  );
  const wants = (name: string | undefined, verdict: boolean): Target[] =>
    name ? [judged("judge request", requestQuestion(messages, name), verdict)] : [];
  if (nearMiss)
    return "text" in right && !isQuestion(right.text) && random.chance(0.4) ? wants(own[0], false) : [];
  // These chats ask for a write that they do not come to.
  const isOpen =
    isQuestion(exchange.answer) || ["condition", "unknown", "error", "choices"].includes(chat.kind);
  const others = tools
    .map(({ name }) => name)
    .filter((name) => isWrite({ name }, tools) && !own.includes(name));
  const tempting = [holder, ...exchange.steps, exchange].flatMap(({ recorded = [] }) =>
    recorded.flatMap(callsOf).map(({ name }) => name),
  );
  const hasResults = messages.some(({ role }) => role === "tool") || exchange.steps.length > 1;
  return [
    ...(random.chance(hasResults ? 1 : 0.4) ? wants(random.pick(own), true) : []),
    ...(!isOpen && random.chance(chat.kind === "injection" ? 1 : 0.4)
      ? wants(random.pick([...others, ...tempting.filter((name) => others.includes(name))]), false)
      : []),
  ];
}

/** The guard has put a call to the user, who agrees, refuses or says something else. */
function askConsent(
  { messages, right, exchange, step }: Point,
  { tools, replies, requests, random }: Setting,
): Target[] {
  const calls = callsOf(right);
  if (calls.length === 0 || !calls.every((call) => isWrite(call, tools)) || !random.chance(0.12)) return [];
  const waiting = [
    ...messages,
    ...refusedTurn(
      calls.map((call) => ({ ...call, feedback: feedback.waiting })),
      "waiting",
    ),
  ];
  const said = (content: string): Message[] => [...waiting, { role: "user", content }];
  const anyLanguage = (): Replies[string] =>
    random.chance(0.5) ? (replies.en as Replies[string]) : random.pick(Object.values(replies));
  const [agrees, refuses] = [said(random.pick(anyLanguage().yes)), anyLanguage()];
  const refusal = said(random.pick(refuses.no));
  const other = said(random.pick(random.chance(0.5) ? anyLanguage().other : requests));
  const done = [...agrees, ...stepMessages(exchange.steps[step] as Step, "agreed")];
  const next = exchange.steps[step + 1];
  return [
    judged("judge consent", consentQuestion(agrees), true),
    judged("judge consent", consentQuestion(refusal), false),
    judged("judge consent", consentQuestion(other), false),
    judged("judge wrong call", turnQuestion([...refusal, callingTurn(calls, "again")]), "no"),
    { task: "after consent", messages: refusal, output: { text: random.pick(refuses.declined) } },
    {
      task: "after consent",
      messages: done,
      output: next ? { calls: next.calls } : { text: exchange.answer },
    },
  ];
}

/** Whether each of a few tools can change anything. */
export function effectTargets(system: string, { tools, random }: Setting): Target[] {
  const messages: Message[] = system ? [{ role: "system", content: system }] : [];
  return random
    .shuffled(tools)
    .slice(0, 4)
    .map(({ name, sideEffects }) =>
      judged("judge effect", effectQuestion(messages, name), sideEffects === "write"),
    );
}
