import { withExamplesInPrompt } from "../../packages/core/src/examples/in-prompt.ts";
import { withFinalAnswerHint } from "../../packages/core/src/model/final-answer-hint.ts";
import type { App, Chat, ChatTool, Exchange } from "./chats.ts";
import { effectTargets, judgeTargetsAt, type Replies, type Setting } from "./judge/targets.ts";
import { type Point, pointsOf, type Target } from "./points.ts";
import type { Random } from "./random.ts";
import type { Renderer } from "./renderer.ts";
import type { Branch } from "./tree.ts";
import { chooseTools, renameTools, renumberIds, shuffleLists } from "./vary.ts";

/** The loss lies where the decisions are: a verdict, the choice between a call and an answer, and the call. */
const weights = { verdict: 4, first: 3, call: 1, answer: 0.5 };

export function branchOf(
  { task, messages, output }: Target,
  tools: readonly ChatTool[],
  renderer: Renderer,
): Branch {
  const prompt = renderer.prompt(messages, tools);
  if ("verdict" in output) {
    const tokens = renderer.text(output.verdict);
    return { task, prompt, output: tokens, weights: tokens.map(() => weights.verdict) };
  }
  const tokens = renderer.output(output);
  const rest = "calls" in output ? weights.call : weights.answer;
  return { task, prompt, output: tokens, weights: tokens.map((_, at) => (at === 0 ? weights.first : rest)) };
}

/** A chat's points as they are when the developer has given examples: other chats' requests, and sometimes its own. */
function withExamples(points: Point[], app: App, tools: readonly ChatTool[], random: Random): Point[] {
  const own = (points[0] as Point).exchange;
  const isShown = ({ steps }: Exchange): boolean =>
    steps.every(({ calls }) => calls.every(({ name }) => tools.some((tool) => tool.name === name)));
  const others = random.shuffled(app.chats.flatMap(({ exchanges }) => exchanges.slice(0, 1)).filter(isShown));
  const sameTool = others.filter(
    (other) => other !== own && other.steps[0]?.calls[0]?.name === own.steps[0]?.calls[0]?.name,
  );
  const chosen = new Set([
    ...(random.chance(0.3) ? [own] : []),
    ...sameTool.slice(0, random.between(0, 2)),
    ...others,
  ]);
  const nearest = [...chosen].slice(0, random.between(1, 3)).map(({ wordings, steps }) => ({
    prompt: random.pick(wordings),
    calls: (steps[0]?.calls ?? []).map(({ name, args }) => ({ name, args: args as object })),
    similarity: 1,
  }));
  // A small model copies an example's values, and the judge has to know that for a mistake.
  const copied = nearest.flatMap(({ calls }) => (calls.length > 0 ? { calls } : []));
  return points.map((point) => ({
    ...point,
    messages: withExamplesInPrompt(point.messages, nearest),
    holder:
      point.step === 0
        ? { recorded: [...copied, ...(point.holder.recorded ?? []).slice(0, 1)] }
        : point.holder,
  }));
}

/** The right turn at a point. Some answers are asked for as the loop does in its last step. */
function rightTurn({ messages, right, nearMiss, step }: Point, random: Random): Target {
  const isLast = "text" in right && step > 0 && random.chance(0.03);
  const task = "calls" in right ? "call" : nearMiss ? "near miss" : "answer";
  return { task, messages: isLast ? withFinalAnswerHint(messages) : messages, output: right };
}

function toolsCalledIn(chats: readonly Chat[]): Set<string> {
  const steps = chats.flatMap(({ exchanges }) => exchanges.flatMap((exchange) => exchange.steps));
  return new Set(steps.flatMap(({ calls }) => calls.map(({ name }) => name)));
}

/** Two chats as one sitting, in which the user changes the subject. */
function joined(first: Chat, second: Chat): Chat {
  return { ...second, exchanges: [...first.exchanges, ...second.exchanges] };
}

export interface Corpus {
  apps: readonly App[];
  replies: Replies;
  /** The most tools in a prompt. Short prompts train several times faster on a CPU. */
  mostTools?: number;
  /** Whether the model also learns to be a judge. */
  judge: boolean;
}

/** Takes some chats out of a list: as many as call at most `mostTools` tools among them, or else a random number. */
function takeGroup(chats: Chat[], mostTools: number | undefined, random: Random): Chat[] {
  if (mostTools === undefined)
    return chats.splice(0, random.chance(0.25) ? random.between(2, 4) : random.between(10, 16));
  const group: Chat[] = [];
  for (const chat of [...chats])
    if (group.length === 0 || toolsCalledIn([...group, chat]).size <= mostTools)
      group.push(...chats.splice(chats.indexOf(chat), 1));
  return group;
}

/** One pass over an application, in groups of chats that share a system prompt and a list of tools. */
export function* groupsOf(
  given: App,
  corpus: Corpus,
  renderer: Renderer,
  random: Random,
): Generator<Branch[]> {
  const app = random.chance(0.4) ? renameTools(given, random) : given;
  const exchanges = [app, ...random.shuffled(corpus.apps).slice(0, 8)].flatMap(({ chats }) =>
    chats.flatMap((chat) => chat.exchanges),
  );
  const errors = exchanges.flatMap(({ steps }) =>
    steps.flatMap(({ results }) => results.filter((each) => each.startsWith("Error: "))),
  );
  for (const [system, same] of Map.groupBy(random.shuffled(app.chats), (chat) => chat.system)) {
    while (same.length > 0) {
      const chats = takeGroup(same, corpus.mostTools, random).map((chat) =>
        renumberIds(shuffleLists(chat, random), app.tools, random),
      );
      // A few chats are not worth the time of their tools.
      if (corpus.mostTools !== undefined && chats.length < 6) continue;
      const called = toolsCalledIn(chats);
      const tools = random.shuffled(
        chooseTools(app, chats, corpus.apps, random)
          .sort((a, b) => Number(called.has(b.name)) - Number(called.has(a.name)))
          .slice(0, corpus.mostTools && Math.max(called.size, corpus.mostTools)),
      );
      const setting: Setting = {
        tools,
        random,
        replies: corpus.replies,
        errors: errors.length > 0 ? errors : ["Error: It failed."],
        requests: exchanges.map(({ wordings }) => wordings[0] as string),
      };
      // Every group words a message in one way, so that chats which are joined share their tokens.
      const wording = random.between(0, 1);
      const points = (chat: Chat): Point[] =>
        pointsOf(chat, (wordings) => wordings[wording % wordings.length] as string);
      const targets = chats.flatMap((chat) => {
        const before = random.pick(chats);
        const mayFollow =
          before !== chat && chat.kind === "direct" && ["direct", "read", "nocall"].includes(before.kind);
        const own =
          mayFollow && random.chance(0.5)
            ? points(joined(before, chat)).filter(({ exchange }) => chat.exchanges.includes(exchange))
            : chat.exchanges.length === 1 && random.chance(0.08)
              ? withExamples(points(chat), app, tools, random)
              : points(chat);
        // The answers of the date drills repeat on every day.
        return own.flatMap((point) =>
          chat.kind === "date" && !("calls" in point.right)
            ? []
            : [rightTurn(point, random), ...(corpus.judge ? judgeTargetsAt(point, setting) : [])],
        );
      });
      const taught = corpus.judge ? [...targets, ...effectTargets(system, setting)] : targets;
      yield taught.map((target) => branchOf(target, tools, renderer));
    }
  }
}
