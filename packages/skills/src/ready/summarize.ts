import { z } from "zod";
import { draftSkill, type Skill } from "../define-skill.ts";
import { condense } from "../text/condense.ts";
import { content } from "../text/content.ts";
import { write } from "../text/task.ts";

const tasks = {
  short: { instruction: "Summarize the text above in one or two sentences.", maxTokens: 80 },
  medium: { instruction: "Summarize the text above in one paragraph.", maxTokens: 200 },
  long: {
    instruction: "Summarize the text above in detail, covering each of its main points.",
    maxTokens: 500,
  },
};

export const summarize: Skill<{ content: string; length?: "short" | "medium" | "long" }, string> = draftSkill(
  {
    name: "summarize",
    description: "Summarize a text",
    input: z.object({
      content: content("The text to summarize"),
      length: z.enum(["short", "medium", "long"]).default("medium").describe("How long the summary is"),
    }),
    run: async ({ content, length }, ctx) =>
      write(ctx, tasks[length], await condense(ctx, tasks[length], content)),
  },
);
