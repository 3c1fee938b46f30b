import { type Field, maxNesting } from "../mentions/field.ts";
import { alike } from "../mentions/items.ts";
import type { Mentions } from "../mentions/mentions.ts";
import { numbersIn } from "../mentions/numbers.ts";
import { takesMoment } from "../mentions/read-mentions.ts";
import { isComposed, isIdentifier } from "../mentions/roles.ts";
import type { Situation } from "../mentions/situation.ts";
import type { Source } from "../model/message.ts";
import { termsOf } from "../search/terms.ts";
import { impliedValues } from "./implied.ts";
import type { Scorer } from "./scorer.ts";
import { holds } from "./step-values.ts";

export interface Grounds {
  situation: Situation;
  newest: Mentions;
  /** The terms of the last two messages that neither the tool nor another argument explains. */
  leftOver: readonly string[];
  /** Whether the tool gives information, so that a value may be one that the model knows for what the user said. */
  informs: boolean;
  scorer?: Scorer;
  /** The listed value that the examples give for such a message. */
  taught?(field: Field): unknown;
}

const counts = /quantit|qty|count|units|copies/i;
const otherScript = /[^\P{L}\p{sc=Latin}]/u;
/** An accent outside a name. */
const ownLetters = /(?:^|\s)\p{Ll}*[^\P{Ll}a-z]|[¿¡]/u;

/** The source of a value that no text holds as it is, if the model may have had a reason for it. */
export async function inferredSource(
  field: Field,
  value: unknown,
  { situation, newest, leftOver, informs, scorer, taught }: Grounds,
): Promise<Source | undefined> {
  const { kind, shape } = field;
  const { request } = situation;
  const hasMaterial = leftOver.length > 0 || situation.steps.length > 0;
  if (shape["x-free"] === true || kind === "boolean" || value === null) return "model";
  if (Array.isArray(value) && value.length === 0) return "model";
  if (kind === "other" || (kind === "any" && typeof value === "object"))
    return informs || hasKnownLeaves(value, situation, newest) ? "model" : undefined;
  if (isComposed(field)) return hasMaterial ? "model" : undefined;
  const identifies = isIdentifier(field);
  // "Order a pizza" asks for one.
  const saysOne =
    /\b(?:an?|another) \p{L}/iu.test(request) && newest.numbers.every((each) => !newest.isFree(each));
  if (value === 1 && saysOne && counts.test(field.path.join(" "))) return "user";
  if (!hasMaterial || (identifies && /\d/.test(String(value)))) return undefined;
  if (kind === "listed") {
    if (taught?.(field) === value) return "model";
    const [best] = scorer && !informs ? await impliedValues(scorer, field, request) : [];
    return !best || best.value === value ? "model" : undefined;
  }
  if (String(value).includes("@")) return undefined;
  if (typeof value === "number" && isDerived(value, situation, newest)) return "model";
  // Numbers and dates in the words of another language are the model's to read.
  if ([value].flat().some((each) => typeof each === "number") || takesMoment(field)) {
    const hasDigits = /\d/.test(request);
    const isForeign = otherScript.test(request) || ownLetters.test(request);
    const isPosition = !Number.isInteger(value) && !takesMoment(field);
    return (informs && (hasDigits || isPosition)) || (isForeign && !hasDigits) ? "model" : undefined;
  }
  if (informs) return shape.format && shape.format !== "uri" ? undefined : "model";
  if (shape.format || String(value).includes("://")) return undefined;
  // "Paris, France" for "Paris", or "notes.txt" for "my notes". A path or a key has nothing that was not said.
  const terms = termsOf(String(value).replace(/\.\w{1,4}$/, ""));
  const known = [...leftOver, ...termsOf(situation.system.slice(0, 4000))];
  const isSaid = (words: readonly string[]) => (term: string) => words.some((each) => alike(each, term));
  const isStrict = identifies || /[/\\]/.test(String(value));
  if (terms.some(isSaid(leftOver)) && (!isStrict || terms.every(isSaid(known)))) return "user";
  return !identifies && (otherScript.test(request) || /^[A-Z]{2,5}$/.test(String(value)))
    ? "model"
    : undefined;
}

/** Whether a number is one step of arithmetic, which the request asks for, from one in a result or in the system prompt. */
function isDerived(value: number, { steps, earlier, system }: Situation, newest: Mentions): boolean {
  const results = [...steps, ...(earlier[0]?.steps ?? [])].map(({ result }) => result);
  const known = [...results, system].flatMap((text) =>
    numbersIn(text.slice(0, 4000)).flatMap(({ values }) => values),
  );
  const changes = newest.numbers.filter((each) => newest.isFree(each)).flatMap(({ values }) => values);
  const factors = [
    ...(/\bhal[fv]/i.test(newest.text) ? [0.5] : []),
    ...(/\b(?:twice|double)\b/i.test(newest.text) ? [2] : []),
  ];
  return known.some((base) =>
    [
      ...changes.slice(0, 8).flatMap((change) => [base + change, base - change]),
      ...factors.map((factor) => base * factor),
    ].some((each) => Math.abs(each - value) < 0.005),
  );
}

/** Whether the numbers, codes and addresses inside a list of objects all occur in the conversation. */
function hasKnownLeaves(value: unknown, situation: Situation, newest: Mentions): boolean {
  const conversation = [situation, ...situation.earlier]
    .flatMap(({ request, steps }) => [request, ...steps.map(({ result }) => result)])
    .concat(situation.system)
    .join("\n")
    .toLowerCase();
  const isKnown = (item: unknown, depth: number): boolean => {
    if (typeof item === "object")
      return depth > 2 * maxNesting || Object.values(item ?? {}).every((each) => isKnown(each, depth + 1));
    const text = String(item).toLowerCase();
    const identifies =
      typeof item === "number"
        ? item > 1
        : /^\S*[\d@]\S*$/.test(text.slice(0, 200)) && !/^\d{4}-|^\d\d:/.test(text);
    return !identifies || newest.find(item) !== undefined || holds(conversation, text);
  };
  return isKnown(value, 0);
}
