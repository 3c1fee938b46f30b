import { informs } from "../../checks/actions.ts";
import { listOf } from "../../checks/ask.ts";
import { choice, type Grammar, GrammarBuilder, type GrammarNode, sequence } from "../../grammar/grammar.ts";
import { fieldsOf } from "../../mentions/field.ts";
import { type Item, isIdKey, itemsIn, labelOf, pickItems, resultValue } from "../../mentions/items.ts";
import { entityOf, isComposed, isIdentifier, nameOf } from "../../mentions/roles.ts";
import { type Step, situationOf } from "../../mentions/situation.ts";
import { isDenial } from "../../model/denial.ts";
import type { ModelRequest } from "../../model/model.ts";
import { isRecord } from "../../schema/json-schema.ts";
import { spelledOut, termsOf } from "../../search/terms.ts";
import type { GuideParameters } from "./parameters.ts";

// The smallest models add to a result what they expect of it: any weather is "mostly sunny". Under this grammar an answer
// says what the results say, and the model only settles points of wording.

type Limits = GuideParameters["grounding"];
type Part = GrammarNode | string;

/** What a call was about. It `isThing` if an id names it, and `isWhole` if the call had nothing else. */
interface Subject {
  text: string;
  isThing: boolean;
  isWhole: boolean;
}

const noSubject: Subject = { text: "", isThing: false, isWhole: false };
const acknowledging = /^(?:ok|okay|success|successful|done)$/i;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const stopped = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);
const isPlural = (key: string): boolean => /[^sui]s(?: left)?$/.test(key);

/** The grammar of an answer to the newest request from its results, or undefined if one is too long to be said. */
export function groundedAnswer(request: ModelRequest, limits: Limits): Grammar | undefined {
  const { request: question, steps } = situationOf(request.messages);
  // A look-up has served its purpose once a later call has used it.
  const told = steps.filter(
    (step, index) =>
      !steps.slice(index + 1).some((later) => later.name !== step.name && feeds(step, later, request)),
  );
  const sentences = told.map((step) =>
    step.failed && isDenial(step.name, step.result)
      ? [deniedSentence(step, steps)]
      : sentenceFor(step, question, request, limits),
  );
  if (sentences.length === 0 || sentences.includes(undefined)) return undefined;
  const parts = (sentences as Part[][]).flatMap((each, index) => (index > 0 ? [" ", ...each] : each));
  return new GrammarBuilder().build(sequence(...parts));
}

function feeds(step: Step, later: Step, request: ModelRequest): boolean {
  const tool = request.tools.find(({ name }) => name === step.name);
  const found = itemsIn(resultValue(step.result), step.name).flatMap(({ facts }) => [...facts.values()]);
  const used = Object.values(isRecord(later.args) ? later.args : {}).flat();
  const given = Object.values(isRecord(step.args) ? step.args : {});
  return (
    Boolean(tool && informs(tool, request)) &&
    used.some((value) => found.includes(value as string) && !given.includes(value))
  );
}

function deniedSentence({ name }: Step, steps: readonly Step[]): string {
  return steps.length === 1
    ? "That was not approved, so nothing was done."
    : `"${capitalised(spelledOut(name).trim())}" was not approved, so it was not done.`;
}

function sentenceFor(
  step: Step,
  question: string,
  request: ModelRequest,
  limits: Limits,
): Part[] | undefined {
  const tool = request.tools.find(({ name }) => name === step.name);
  const value = unwrapped(resultValue(step.result.trim()));
  const failure = step.failed
    ? step.result
    : isRecord(value) && typeof value.error === "string" && value.error;
  if (failure)
    return [`That did not work. ${stopped(capitalised(failure.trim().slice(0, limits.maxCharacters)))}`];
  const wrote = tool !== undefined && informs(tool, request) === false;
  if (typeof value === "string") {
    if (value.length > limits.maxCharacters) return undefined;
    if (value === "" || acknowledging.test(value.replace(/\.$/, "")))
      return [wrote || value ? "Done." : "There is no result."];
    const isSentence = /[.!?]$/.test(value) || value.split(/\s+/).length >= limits.sentenceWords;
    return [isSentence ? stopped(value) : `The result is ${value}.`];
  }

  const entries = Object.entries(isRecord(value) ? value : { results: value }).map(
    ([key, item]) => [spelledOut(key).trim(), item] as const,
  );
  const subject = tool ? subjectOf(step, tool) : noSubject;
  const given = Object.entries(isRecord(step.args) ? step.args : {});
  // A write's argument under another key may be bad news, as in `{ "not_found": 7 }`.
  const isEcho = (key: string, item: unknown): boolean =>
    given.some(
      ([name, each]) =>
        String(each).toLowerCase() === String(item).toLowerCase() &&
        (!wrote || termsOf(key).every((term) => term === "id" || termsOf(name).includes(term))),
    );
  const isList = (item: unknown): item is unknown[] =>
    Array.isArray(item) && (item.length === 0 || item.some(isRecord));
  const plain = entries.filter(([, item]) => !isList(item)).flatMap(([key, item]) => flatten(key, item));
  const fresh = plain.filter(([key, item]) => !isEcho(key, item) || typeof item === "boolean");
  const lists = entries.flatMap(([key, item]) =>
    isList(item) ? [listSentence(key, item, step.name, question, limits)] : [],
  );
  const facts = (fresh.length > 0 || lists.length > 0 ? fresh : plain).filter(
    ([key, item]) => !(item === true && (acknowledging.test(key) || (wrote && value === true))),
  );
  if (
    facts.length > limits.maxFacts ||
    lists.includes(undefined) ||
    facts.some(([, item]) => String(item).length > limits.maxCharacters)
  )
    return undefined;

  // Any news but a record's id may say that the call failed, in words that only a reader understands.
  const isNews = (fact: (typeof facts)[number]): boolean =>
    fresh.includes(fact) && !(fact[0] === "id" && fact[1]);
  const done = lists.length === 0 && (wrote ? value === null || !facts.some(isNews) : facts.length === 0);
  const failedFlag = facts.some(([key, item]) => item === false && acknowledging.test(key));
  if (failedFlag) return ["That did not work."];
  const undone = wrote && plain.length === 1 && plain[0]?.[1] === false;
  const sentences = [
    ...(done || undone ? [[undone ? "That did not work." : "Done."]] : []),
    ...(facts.length > 0 ? [factSentence(wrote && !subject.isWhole ? noSubject : subject, facts)] : []),
    ...(lists as Part[][]),
  ];
  return sentences.flatMap((each, index) => (index > 0 ? [" ", ...each] : each));
}

/** MCP servers wrap a plain text in an object, whose key says nothing. */
function unwrapped(value: unknown): unknown {
  const [[key, inner] = [], second] = Object.entries(isRecord(value) ? value : {});
  return !second && /^(?:content|result)$/.test(key ?? "") && typeof inner === "string"
    ? inner.trim()
    : value;
}

function flatten(key: string, item: unknown): (readonly [string, unknown])[] {
  if (Array.isArray(item)) return [[key, listOf(item.flat(4).map(String))]];
  if (!isRecord(item)) return [[key, item]];
  return Object.entries(item).flatMap(([inner, each]) => flatten(`${key} ${spelledOut(inner).trim()}`, each));
}

/** What a call was about: "order 8140", or the texts that it was given. */
function subjectOf({ args }: Step, tool: ModelRequest["tools"][number]): Subject {
  const fields = fieldsOf(tool.parameters).filter((field) => field.path.length === 1 && !isComposed(field));
  const given = fields.flatMap((field) => {
    const value = isRecord(args) ? args[field.path[0] as string] : undefined;
    return ["string", "number"].includes(typeof value) && String(value).length <= 40 ? { field, value } : [];
  });
  const id = given.find(({ field }) => isIdentifier(field));
  if (!id)
    return {
      text: given
        .filter(({ value }) => typeof value === "string")
        .map(({ value }) => value)
        .join(", "),
      isThing: false,
      isWhole: false,
    };
  const [entity] = entityOf(id.field, tool);
  const noun = spelledOut(`${nameOf(id.field)} ${id.field.shape.description ?? ""} ${tool.name}`)
    .split(/[^\p{L}]+/u)
    .find((word) => entity !== undefined && termsOf(word)[0] === entity);
  return {
    text: [noun, id.value].filter((part) => part !== undefined).join(" "),
    isThing: true,
    isWhole: Object.keys(args as object).length === 1,
  };
}

function factSentence(subject: Subject, facts: readonly (readonly [string, unknown])[]): Part[] {
  const [key, item] = facts[0] as readonly [string, unknown];
  const names = subject.isThing && typeof item === "boolean" && !/^(?:is|has|can)\b/.test(key);
  const opening = !names && subject.text ? `For ${subject.text}, ` : "";
  const parts = facts.flatMap((fact, index): Part[] => {
    const wordings = wordingsOf(fact, index === 0 && names ? subject.text : "it", facts.length === 1).map(
      (text) => (index === 0 && !opening ? capitalised(text) : text),
    );
    const joint = index === 0 ? opening : index === facts.length - 1 ? " and " : ", ";
    return [joint, wordings.length > 1 ? choice(...wordings) : (wordings[0] as string)];
  });
  return [...parts, /[.!?]$/.test(String(facts.at(-1)?.[1])) ? "" : "."];
}

/** The ways to say one fact. A key that ends in "s" may be a plural or a verb, which only the model can tell. */
function wordingsOf([key, item]: readonly [string, unknown], it: string, isAlone: boolean): string[] {
  if (typeof item === "boolean") return [`${it} is ${item ? "" : "not "}${key.replace(/^is /, "")}`];
  if (item === null || item === "") return [`there is no ${key}`];
  if (typeof item === "number" && isPlural(key)) {
    const count = `there are ${item === 0 ? "no" : item} ${key}`;
    return isAlone || item === 0 ? [count] : [count, `the ${key} is ${item}`];
  }
  if (isPlural(key)) return [`the ${key} are ${item}`, `it ${key} ${item}`];
  return [`the ${key} is ${item}`];
}

/** The records that the question is about, or all of them. */
function listSentence(
  key: string,
  list: unknown[],
  name: string,
  question: string,
  limits: Limits,
): Part[] | undefined {
  if (list.length === 0) return [`There are no ${key}.`];
  const all = itemsIn(list, name, key);
  if (all.length !== list.length) return undefined;
  const picked = pickItems(question, all);
  const shown = picked.length > 0 && !/\b(?:all|list|how many)\b/i.test(question) ? picked : all;
  const phrases = shown.slice(0, limits.maxFacts).map(phraseFor);
  if (phrases.some(({ length }) => length > limits.maxCharacters)) return undefined;
  const rest = shown.length > phrases.length ? [`${shown.length - phrases.length} more`] : [];
  const lead = shown.length === all.length && all.length > 1 ? `There are ${all.length} ${key}:` : "I found";
  return [stopped(`${lead} ${listOf([...phrases, ...rest])}`)];
}

function phraseFor(item: Item): string {
  const label =
    labelOf(item) ??
    String([...item.facts].find(([key]) => isIdKey(key))?.[1] ?? [...item.facts.values()][0]);
  const details = [...item.facts]
    .filter(([, value]) => String(value) !== label)
    .map(([key, value]) => (typeof value === "boolean" ? `${value ? "" : "not "}${key}` : `${key} ${value}`));
  return details.length > 0 ? `${label} (${details.join(", ")})` : label;
}
