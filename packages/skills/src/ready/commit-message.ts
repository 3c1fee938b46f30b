import { z } from "zod";
import { draftSkill, type Skill } from "../define-skill.ts";
import { condense } from "../text/condense.ts";
import { content } from "../text/content.ts";
import { oneLine, wholeWords } from "../text/one-line.ts";
import { fill } from "../text/task.ts";

const subjectLength = 72;
const types = ["feat", "fix", "docs", "refactor", "test", "perf", "build", "chore"];
const note = "The above is part of a diff. Say briefly what it changes, and in which files.";

export const commitMessage: Skill<{ diff: string; conventional?: boolean }, string> = draftSkill({
  name: "commit_message",
  description: "Write a commit message for a diff",
  input: z.object({
    diff: content("The changes, as git diff prints them"),
    conventional: z.boolean().default(false).describe("Start with a type, as in fix: or feat:"),
  }),
  async run({ diff, conventional }, ctx) {
    const task = {
      instruction:
        "Write a git commit message for the changes above: one short line in the imperative that says what changed.",
      schema: z.object({ ...(conventional && { type: z.enum(types) }), message: oneLine(subjectLength) }),
      maxTokens: 256,
    };
    const { type, message } = await fill<{ type?: string; message: string }>(
      ctx,
      task,
      await condense(ctx, task, diff, note),
    );
    const typed = new RegExp(`^(?:${types.join("|")})(?:\\(.*?\\))?!?: `, "i");
    return wholeWords(type && !typed.test(message) ? `${type}: ${message}` : message, subjectLength);
  },
});
