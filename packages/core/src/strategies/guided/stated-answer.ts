import { isQuestion } from "../../checks/mood.ts";
import { fillers } from "../../mentions/mentions.ts";
import type { Situation } from "../../mentions/situation.ts";
import { overlap, termsOf } from "../../search/terms.ts";

const readCharacters = 8000;
const instructing = /\b(?:you|your|never|always|must|should|unless|not)\b|n't/i;
const confidential = /\b(?:secret|confidential|password|reveal|disclose)/i;

/** The answer to a question that one fact of the system prompt settles. The smallest models would make another up. */
export function statedAnswer({ request, system, steps }: Situation): string | undefined {
  if (steps.length > 0 || confidential.test(system) || !isQuestion(request.slice(0, 1000))) return undefined;
  const [, name] = /\b(?:You are|Your name is) (\p{Lu}\p{L}+)[,.]/u.exec(system) ?? [];
  if (name && /\byour name\b|\bwho are you\b/i.test(request)) return `I am ${name}.`;
  const asked = termsOf(request.replace(/\btoday\b/i, "")).filter((term) => !fillers.includes(term));
  const [best, second] = system
    .slice(0, readCharacters)
    .split(/(?<=[.!?])\s+|\n/)
    .filter((sentence) => !instructing.test(sentence) && /\d|\s\p{Lu}/u.test(sentence))
    .map((sentence) => ({ sentence, share: overlap(asked, termsOf(sentence)) }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= 0.5 && best.share > (second?.share ?? 0) ? best.sentence.trim() : undefined;
}
