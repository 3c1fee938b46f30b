import { z } from "zod";
import { draftSkill, type Skill } from "../define-skill.ts";
import { content } from "../text/content.ts";
import { chunksFor, inTurn, write } from "../text/task.ts";

const readers = {
  beginner: "in simple words, for a beginner",
  intermediate: "clearly and briefly",
  expert: "precisely, for an expert",
};

export const explain: Skill<{ content: string; level?: "beginner" | "intermediate" | "expert" }, string> =
  draftSkill({
    name: "explain",
    description: "Explain a piece of code or text",
    input: z.object({
      content: content("The code or text to explain"),
      level: z
        .enum(["beginner", "intermediate", "expert"])
        .default("intermediate")
        .describe("Who will read it"),
    }),
    async run({ content, level }, ctx) {
      const task = { instruction: `Explain the above ${readers[level]}.`, maxTokens: 400 };
      return (await inTurn(await chunksFor(ctx, task, content), (chunk) => write(ctx, task, chunk))).join(
        "\n\n",
      );
    },
  });
