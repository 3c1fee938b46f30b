import type { Contestant, Work } from "./contestant.ts";
import { type Call, isRight, type Task } from "./tasks.ts";
import { tools } from "./tools.ts";

/** One contestant's go at one round of a task. */
export interface Round {
  ms: number;
  /** Until the first tool starts. */
  firstCallMs?: number;
  work?: Work;
  /** Of the round's messages: how many there are, and how many got the right calls. */
  asked: number;
  right: number;
  transcript: { prompt: string; calls: Call[]; text: string }[];
}

export function workBetween(before: Work, after: Work): Work {
  return {
    read: after.read - before.read,
    picked: after.picked - before.picked,
    drafted: after.drafted - before.drafted,
  };
}

export async function playRound(
  contestant: Contestant,
  way: string,
  task: Task,
  round: number,
  onCall?: () => void,
): Promise<Round> {
  const played: Round = { ms: 0, asked: 0, right: 0, transcript: [] };
  const before = await contestant.work();
  const start = performance.now();
  const watched = tools.slice(0, task.tools).map((tool) => ({
    ...tool,
    execute(args: Call["args"]) {
      played.firstCallMs ??= performance.now() - start;
      onCall?.();
      return tool.execute(args);
    },
  }));
  await Promise.all(
    task.conversations(round).map(async (exchanges, index) => {
      const converse = (contestant.ways[way] as Contestant["ways"][string])(watched, index);
      for (const exchange of exchanges) {
        const reply = await converse(exchange);
        played.asked++;
        played.right += Number(isRight(exchange, reply.calls));
        played.transcript.push({ prompt: exchange.prompt, ...reply });
      }
    }),
  );
  played.ms = performance.now() - start;
  return { ...played, work: workBetween(before, await contestant.work()) };
}
