import { fieldsOf } from "../mentions/field.ts";
import { numbersIn } from "../mentions/numbers.ts";
import { isIdentifier, nameOf } from "../mentions/roles.ts";
import { ends } from "../mentions/situation.ts";
import type { ToolSpec } from "../model/model.ts";
import { termsOf } from "../search/terms.ts";
import { actionsOf } from "./actions.ts";
import { moodOf } from "./mood.ts";

const readCharacters = 20_000;
const excepting = /\b(?:unless|without|until|except|if|before)\b/i;

/**
 * What the system prompt says of a call. It may forbid its action for one of these values, or name the tool: as one to call
 * for every message, or as a step of the agent's task.
 */
export function systemStance(
  system: string,
  tool: ToolSpec,
  args: unknown,
): "forbids" | "demands" | "plans" | undefined {
  const values = JSON.stringify(args ?? {});
  const sentences = sentencesOf(system);
  const isPlace = (word: string): boolean => /[/@]/.test(word) && word.length > 2 && values.includes(word);
  const forbids = (sentence: string): boolean =>
    !excepting.test(sentence) &&
    (sentence.match(/[\w./@-]+/g) ?? []).some((word) => isPlace(word.replace(/[./]$/, ""))) &&
    moodOf(sentence, actionsOf(tool)) === "refusal";
  if (sentences.some(forbids)) return "forbids";
  const naming = sentences.filter(
    (sentence) =>
      sentence.includes(tool.name) &&
      !/\b(?:not|never|only|confirm\w*)\b|n't|\b(?:when(?:ever)?|if)\b[^,]*\b(?:ask|want|request)/i.test(
        sentence,
      ),
  );
  if (naming.some((sentence) => /\b(?:always|every|each|whenever)\b/i.test(sentence))) return "demands";
  return naming.some((sentence) => /\b(?:first|then|after|finally)\b/i.test(sentence)) ? "plans" : undefined;
}

/** The number in a rule such as "Never refund more than 200", if the rule is about this tool and the call's amount is greater. */
export function exceededLimit(
  system: string,
  tool: ToolSpec,
  args: Record<string, unknown>,
): number | undefined {
  const [amount, second] = fieldsOf(tool.parameters).filter(
    (field) => field.kind === "number" && !isIdentifier(field),
  );
  const value = amount && !second ? args[amount.path.join(".")] : undefined;
  if (!amount || typeof value !== "number") return undefined;
  const about = [
    ...actionsOf(tool),
    ...termsOf(`${tool.name} ${nameOf(amount)} ${amount.shape.description ?? ""}`),
  ];
  for (const sentence of sentencesOf(system)) {
    const forbids = /\b(?:never|not|cannot)\b|n't/i.test(sentence);
    const bound = forbids
      ? /\b(?:more than|over|above|larger than|exceed) \D?$/i
      : /\b(?:at most|maximum of) \D?$/i;
    const limit = numbersIn(sentence).find(
      ({ start, end, percent }) =>
        !percent &&
        bound.test(sentence.slice(0, start).slice(-20)) &&
        !otherUnit(sentence.slice(end, end + 10), about),
    )?.values[0];
    const applies = !excepting.test(sentence) && termsOf(sentence).some((term) => about.includes(term));
    if (applies && limit !== undefined && value > limit) return limit;
  }
  return undefined;
}

/** Whether a number is followed by a unit that the amount is not counted in, as in "over 30 days old". */
function otherUnit(after: string, about: readonly string[]): boolean {
  const [, unit] = /^ (minute|hour|day|week|month|year|time|word|sentence)s?\b/i.exec(after) ?? [];
  return unit !== undefined && !termsOf(unit).some((term) => about.includes(term));
}

function sentencesOf(system: string): string[] {
  return ends(system, readCharacters).split(/(?<=[.!?;])\s+|\n/);
}
