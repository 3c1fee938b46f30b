import { fillers, Mentions } from "../mentions/mentions.ts";
import { toolTerms } from "../mentions/roles.ts";
import { ends, openExchanges, type Situation, type Step } from "../mentions/situation.ts";
import type { Call } from "../model/message.ts";
import type { ModelRequest, ToolSpec } from "../model/model.ts";
import { overlap, termsOf } from "../search/terms.ts";
import { actionsOf, changes, effectOf, informs, isReadingVerb, records } from "./actions.ts";
import { agrees, hasCondition, type Mood, moodOf, refusesFor, soleCommand } from "./mood.ts";
import type { Scorer } from "./scorer.ts";
import type { Trace } from "./sources.ts";
import { systemStance } from "./system-stance.ts";
import { teachesCall } from "./taught.ts";
import { wish } from "./wish.ts";

/** How sure the model must be that something is wanted, from -1 for a plain question to 1 for a plain command. */
const bars: Record<Exclude<Mood, "request" | "refusal">, number> = {
  statement: -0.5,
  unclear: 0.1,
  past: 1,
  question: 1.5,
  report: 1.5,
  hypothetical: 1.5,
};
const readCharacters = 4000;
const declining =
  /^(?:no|nope|nah|wait|hold on|forget it|cancel\W*$|stop\W*$|don't|do not)\b|\bnever ?mind\b/i;
const inspecting = termsOf("show list check view display");

/** Whether the user, or the system prompt, wants this call made now. Grammar decides plain cases, and the model the rest. */
export async function isWanted(
  tool: ToolSpec,
  args: unknown,
  situation: Situation,
  request: ModelRequest,
  scorer?: Scorer,
): Promise<boolean> {
  const actions = actionsOf(tool);
  const message = ends(situation.request, readCharacters);
  const mood = moodOf(message, actions);
  if (effectOf(tool, request.sideEffects) === "delegate")
    return moodOf(message, []) !== "refusal" || !isOneClause(message);
  const stance = systemStance(situation.system, tool, args);
  if (stance === "forbids") return false;
  const reads = informs(tool, request);
  if (mood === "refusal") return reads === true && moodOf(message, []) !== "refusal";
  if (reads || stance === "demands" || !message) return true;
  if (stance === "plans" && !["question", "unclear"].includes(mood)) return true;
  const values = Object.values(args ?? {})
    .flat()
    .slice(0, 100)
    .map(String);
  if (values.some((value) => /\d/.test(value) && refusesFor(message, actions, value))) return false;

  const names = (text: string): boolean => termsOf(text).some((term) => actions.includes(term));
  const isAsked = openExchanges(situation).length > 0;
  // "No, it's 8141" corrects the question, and does not turn it down.
  if (
    isAsked &&
    declining.test(message) &&
    !/\d|\bit'?s\b/i.test(message) &&
    !(mood === "request" && names(message))
  )
    return false;
  if (["statement", "request"].includes(mood) && isReply(situation, tool, names)) return true;
  if (teachesCall(tool, message, request)) return true;
  if (!names(message) && (isSmallTalk(message) || commandsRead(message, request))) return false;
  if (mood === "request" || (mood === "past" && records(tool))) return true;
  // A question that does not name an undeclared tool's action may well be one for what the tool returns.
  const mayInform = reads === undefined ? !names(message) && !changes(tool) : informs(tool, {});
  if (mayInform && ["question", "unclear", "hypothetical"].includes(mood)) return true;
  const isAbout = overlap(termsOf(tool.name), termsOf(message)) > 0;
  if (mayInform && mood === "statement" && isAbout) return true;
  return (await wish(scorer, message)) >= bars[mood];
}

function isOneClause(message: string): boolean {
  return !/[,;.]\s/.test(message);
}

function isSmallTalk(message: string): boolean {
  return (
    /^(?:hi|hello|hey|thanks?)\b[^\d]*$/i.test(message) &&
    termsOf(message).every((term) => fillers.includes(term))
  );
}

/** Whether a write depends on a condition, and a tool that reads has yet to be asked. */
export function waitsForFact(
  tool: ToolSpec,
  { request: message, steps, earlier }: Situation,
  request: ModelRequest,
): boolean {
  return (
    !informs(tool, request) &&
    steps.length + (earlier[0]?.steps.length ?? 0) === 0 &&
    request.tools.some((other) => informs(other, request)) &&
    hasCondition(ends(message, readCharacters))
  );
}

/** Whether a write comes after the request's own calls, and has no word of the request left to stand on. */
export function overshoots(
  tool: ToolSpec,
  traces: readonly Trace[],
  situation: Situation,
  request: ModelRequest,
  isSame: (other: Call) => boolean,
): boolean {
  const { request: message, steps, system } = situation;
  // A client's tools declare no effects. Its commands may well be run again after other calls.
  const isRepeated = (step: Step): boolean => step === steps.at(-1) && changes(tool) && isSame(step);
  const writes = steps.filter(
    (step) =>
      !step.failed &&
      (isRepeated(step) ||
        request.tools.some((each) => each.name === step.name && informs(each, request) === false)),
  );
  if (writes.length === 0) return askedOnlyToRead(tool, situation, request);
  if (/\b(?:all|every|each|both|them|those|twice|times)\b/i.test(message)) return false;
  const used = writes.flatMap(({ args }) => Object.values(args ?? {})).map((value) => JSON.stringify(value));
  if (traces.some(({ source, value }) => source === "user" && !used.includes(JSON.stringify(value))))
    return false;
  const isNamed =
    termsOf(message).some((term) => actionsOf(tool).includes(term)) || system.includes(tool.name);
  return !isNamed || writes.some(({ name }) => name === tool.name);
}

/** Whether the reads so far account for every word of the request, and nothing else speaks of the tool. */
function askedOnlyToRead(tool: ToolSpec, situation: Situation, request: ModelRequest): boolean {
  const { request: message, steps, system, earlier } = situation;
  const continues = earlier.some((exchange) => exchange.steps.some(({ name }) => name === tool.name));
  if (
    steps.length === 0 ||
    message.length > readCharacters ||
    continues ||
    openExchanges(situation).length > 0
  )
    return false;
  const own = [...termsOf(tool.name), ...actionsOf(tool)];
  if (overlap(own, termsOf(`${message} ${ends(system, readCharacters)}`)) > 0 || agrees(message))
    return false;
  const mentions = new Mentions(message);
  mentions.take(
    steps.flatMap(({ args }) => Object.values(args ?? {}).flatMap((value) => mentions.find(value) ?? [])),
  );
  const used = request.tools.filter(({ name }) => steps.some((step) => step.name === name));
  return (
    message !== "" &&
    mentions.leftOver(used.flatMap(toolTerms)).every(isReadingVerb) &&
    !teachesCall(tool, message, request)
  );
}

/** Whether the message answers a question that was put on the way to this call. */
function isReply(situation: Situation, tool: ToolSpec, names: (text: string) => boolean): boolean {
  return openExchanges(situation).some(
    ({ request, steps, answer }) =>
      !steps.some(({ name, failed }) => name === tool.name && !failed) &&
      (names(answer) || ["request", "statement"].includes(moodOf(request, actionsOf(tool)))),
  );
}

/** Whether the message is one command to show something, which another tool does. */
function commandsRead(message: string, request: ModelRequest): boolean {
  const verb = soleCommand(message) ?? "";
  return request.tools.some(
    (other) =>
      informs(other, request) &&
      (inspecting.includes(verb) || (actionsOf(other).includes(verb) && !fillers.includes(verb))),
  );
}
