import { basename, join } from "node:path";

/** The published model under each of Gerbil's own, and the rank that keeps its adapter under 15 MB. */
const bases: Record<string, { repo: string; rank: number }> = {
  "gerbil-350m": { repo: "ibm-granite/granite-4.0-350m", rank: 16 },
  starter: { repo: "HuggingFaceTB/SmolLM2-135M-Instruct", rank: 16 },
};

export function baseOf(model: string): { repo: string; rank: number } {
  const base = Object.hasOwn(bases, model) ? bases[model] : undefined;
  if (!base) throw new Error(`There is no model ${model} to train. Use ${Object.keys(bases).join(" or ")}.`);
  return base;
}

/** The file with a base model's answers to the plain prompts. */
export function plainChatFile(data: string, model: string): string {
  return join(data, "plain-chat", `${basename(baseOf(model).repo)}.jsonl`);
}
