import { GerbilError } from "@gerbil/core";
import type { SkillContext } from "../context.ts";
import { chunksFor, inTurn, type Task, write } from "./task.ts";

const summary = "Summarize the text above in a few sentences. Keep its names, numbers and decisions.";

/** The text itself if `task` has room for it. Otherwise notes on each chunk, and notes on those, until it has. */
export async function condense(
  ctx: SkillContext,
  task: Task,
  text: string,
  instruction: string = summary,
): Promise<string> {
  if ((await chunksFor(ctx, task, text)).length === 1) return text;
  // Notes far shorter than a chunk make every round shrink the text.
  const note = { instruction, maxTokens: Math.min(200, Math.ceil(ctx.engine.info.contextSize / 8)) };
  const notes = (await inTurn(await chunksFor(ctx, note, text), (chunk) => write(ctx, note, chunk))).join(
    "\n\n",
  );
  if (notes.length >= text.length)
    throw new GerbilError(
      "context_overflow",
      `The text cannot be condensed to fit a context of ${ctx.engine.info.contextSize} tokens. Raise the context size.`,
    );
  return condense(ctx, task, notes);
}
