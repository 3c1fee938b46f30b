import { GerbilError } from "@gerbil/core";
import type { SkillContext } from "../context.ts";
import { replyRoom } from "./chunks.ts";

/** One thing to ask about a text. */
export interface Task {
  instruction: string;
  /** The tokens that the reply would like. A small context gives it fewer. */
  maxTokens: number;
  schema?: object;
}

/** The text stands between fences that it cannot close, and the instruction has the last word. */
function promptFor({ instruction }: Pick<Task, "instruction">, text: string): string {
  const longest = (text.match(/"{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '"'.repeat(longest + 1);
  return `${fence}\n${text.replace(/^\n+/, "").trimEnd()}\n${fence}\n\n${instruction}`;
}

/** The chunks to put the task to. Blank ones are left out. */
export async function chunksFor(ctx: SkillContext, task: Task, text: string): Promise<string[]> {
  const chunks = await ctx.chunks(text, {
    prompt: (chunk) => promptFor(task, chunk),
    schema: task.schema,
    maxTokens: replyRoom(ctx.engine, task.maxTokens),
  });
  return chunks.filter((chunk) => chunk.trim());
}

/** The reply as prose. If it runs out of tokens, it ends with its last whole sentence. */
export async function write({ engine, signal }: SkillContext, task: Task, text: string): Promise<string> {
  const maxTokens = replyRoom(engine, task.maxTokens);
  const reply = await engine.generate(promptFor(task, text), { maxTokens, signal });
  const whole =
    reply.finishReason === "length" && /^.*(?:(?<!^\d+)[.!?](?=\s|$)|[。！？])/ms.exec(reply.text)?.[0];
  const prose = (whole || reply.text).trim();
  if (!prose)
    throw new GerbilError("invalid_output", `${engine.info.model} wrote nothing. Try a larger model.`);
  return prose;
}

/** The reply under the grammar of the task's schema. */
export async function fill<Value>(
  ctx: SkillContext,
  task: Task & { schema: object },
  text: string,
): Promise<Value> {
  try {
    return await ctx.json<Value>(promptFor(task, text), { schema: task.schema, maxTokens: task.maxTokens });
  } catch (cause) {
    if (!GerbilError.is(cause, "invalid_output")) throw cause;
    // The engine's advice names options that a ready skill does not have.
    const problem = cause.message.replace(/ Raise maxTokens.*/, "");
    throw new GerbilError("invalid_output", `${problem} Try a larger model, or a larger context.`, { cause });
  }
}

/** Takes one item at a time: the model would, and a failure then leaves nothing queued. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}
