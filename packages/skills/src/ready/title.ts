import { z } from "zod";
import { draftSkill, type Skill } from "../define-skill.ts";
import { condense } from "../text/condense.ts";
import { content } from "../text/content.ts";
import { oneLine, wholeWords } from "../text/one-line.ts";
import { fill } from "../text/task.ts";

export const title: Skill<{ content: string; maxLength?: number }, string> = draftSkill({
  name: "title",
  description: "Write a title for a text",
  input: z.object({
    content: content("The text that needs a title"),
    maxLength: z.int().min(10).max(200).default(80).describe("The most characters"),
  }),
  async run({ content, maxLength }, ctx) {
    const task = {
      instruction: "Write a short title for the text above.",
      schema: z.object({ title: oneLine(maxLength) }),
      maxTokens: 512,
    };
    const { title } = await fill<{ title: string }>(ctx, task, await condense(ctx, task, content));
    return wholeWords(title, maxLength);
  },
});
