// One contestant in a process of its own. It answers its parent's orders, or plays the one round in its arguments.
import type { Settings } from "./contestant.ts";
import { contestants, type Entry } from "./contestants.ts";
import { playRound, workBetween } from "./round.ts";
import { type Task, tasks } from "./tasks.ts";

export interface Play {
  task: string;
  way: string;
  round: number;
}
export type Order = Play | { write: string; tokens: number };

const { name, settings, once }: { name: string; settings: Settings; once?: Play } = JSON.parse(
  process.argv[2] as string,
);
const contestant = await (contestants[name] as Entry).start(settings);

async function obey(order: Order, onCall?: () => void): Promise<object> {
  if ("task" in order)
    return playRound(
      contestant,
      order.way,
      tasks.find((task) => task.name === order.task) as Task,
      order.round,
      onCall,
    );
  const [before, start] = [await contestant.work(), performance.now()];
  await contestant.write(order.write, order.tokens);
  return { ms: performance.now() - start, work: workBetween(before, await contestant.work()) };
}

if (once) {
  // The arrow is how `gerbil run` shows a call.
  console.log(JSON.stringify(await obey(once, () => console.error("→"))));
  process.exit();
}
process.on("message", async (order: Order) => process.send?.(await obey(order)));
process.on("disconnect", () => contestant.close().then(() => process.exit()));
process.send?.({ ways: Object.keys(contestant.ways), pids: contestant.pids });
