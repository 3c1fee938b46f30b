import { z } from "zod";
import { draftSkill, type Skill } from "../define-skill.ts";
import { content, phrase } from "../text/content.ts";
import { chunksFor, fill } from "../text/task.ts";

/** One problem that `review` found. */
export interface Finding {
  /** The line of the problem in the given content, counted from 1. */
  line: number;
  /** How serious the problem is. */
  severity: "error" | "warning" | "note";
  /** What is wrong. */
  problem: string;
  /** How to fix it. */
  suggestion: string;
}

const findingsPerChunk = 5;

const finding = z.object({
  line: z.int().min(1),
  problem: z.string().min(1).max(240),
  suggestion: z.string().max(240),
  severity: z.enum(["error", "warning", "note"]),
});

function findingsIn(first: number, last: number): object {
  return z.object({
    findings: z.array(finding.extend({ line: z.int().min(first).max(last) })).max(findingsPerChunk),
  });
}

export const review: Skill<{ content: string; focus?: string }, { findings: Finding[] }> = draftSkill({
  name: "review",
  description: "Review code or a diff, and list its problems",
  input: z.object({
    content: content("The code or diff to review"),
    focus: phrase("What to look for, such as security").optional(),
  }),
  output: z.object({ findings: z.array(finding) }),
  async run({ content, focus = "bugs" }, ctx) {
    const lines = content.trimEnd().split("\n");
    const task = {
      instruction: `Review the code above for ${focus}. For each real problem, give its line, what is wrong and how to mend it.`,
      // No chunk's schema is longer than this one.
      schema: findingsIn(lines.length, lines.length),
      maxTokens: 1024,
    };
    const numbered = lines.map((line, index) => `${index + 1}: ${line}`).join("\n");
    const found = new Map<string, Finding>();
    let first = 1;
    for (const chunk of await chunksFor(ctx, task, numbered)) {
      const last = first + chunk.trimEnd().split("\n").length - 1;
      const { findings } = await fill<{ findings: Finding[] }>(
        ctx,
        { ...task, schema: findingsIn(first, last) },
        chunk,
      );
      for (const each of findings) found.set(`${each.line} ${each.problem}`, each);
      first += chunk.split("\n").length - 1;
    }
    return { findings: [...found.values()].sort((a, b) => a.line - b.line) };
  },
});
