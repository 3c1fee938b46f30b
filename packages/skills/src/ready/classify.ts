import { z } from "zod";
import { draftSkill, type Skill } from "../define-skill.ts";
import type { SkillOptions } from "../engine/find-engine.ts";
import { content, phrase } from "../text/content.ts";
import { chunksFor, fill } from "../text/task.ts";

/** The input of `classify`. */
interface Input<Label extends string> {
  /** The text to classify. */
  content: string;
  /** The labels to choose from, at least two. */
  labels: readonly Label[];
  /**
   * The question that the labels answer, such as "How urgent is it?". By default, it asks which label fits
   * best.
   */
  question?: string;
}

/** The type of `classify`, whose result is typed as one of the given labels. */
type Classify = (<const Label extends string>(
  input: Input<Label>,
  options?: SkillOptions,
) => Promise<Label>) &
  Skill<Input<string>, string>;

export const classify: Classify = draftSkill({
  name: "classify",
  description: "Choose the label that fits a text best",
  input: z.object({
    content: content("The text to classify"),
    labels: z.array(z.string().regex(/\S/, "it is empty")).min(2).describe("The labels to choose from"),
    question: phrase("What the labels answer").optional(),
  }),
  async run({ content, labels, question = "Which label fits the text above best?" }, ctx) {
    const choices = [...new Set(labels)];
    const task = {
      instruction: `${question} Choose one of: ${choices.map((label) => JSON.stringify(label)).join(", ")}.`,
      schema: z.enum(choices),
      maxTokens: 256,
    };
    const votes = new Map<string, number>();
    for (const chunk of await chunksFor(ctx, task, content)) {
      const label = await fill<string>(ctx, task, chunk);
      votes.set(label, (votes.get(label) ?? 0) + chunk.length);
    }
    return [...votes].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
  },
}) as Classify;
