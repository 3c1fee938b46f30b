import { candidatesFor, isLabelled, isMeasure } from "../mentions/candidates.ts";
import { type Field, fieldsOf, valueAt } from "../mentions/field.ts";
import { factFor, pickItems, resultItems } from "../mentions/items.ts";
import type { Mention, Mentions } from "../mentions/mentions.ts";
import type { Span } from "../mentions/numbers.ts";
import type { Present } from "../mentions/present.ts";
import { readMentions, takesMoment } from "../mentions/read-mentions.ts";
import { entityOf, isComposed, isIdentifier, nameOf, toolTerms } from "../mentions/roles.ts";
import { ends, type Situation, type Step } from "../mentions/situation.ts";
import type { Source } from "../model/message.ts";
import type { ToolSpec } from "../model/model.ts";
import { overlap, termsOf } from "../search/terms.ts";
import { sortedJson } from "../sorted-json.ts";
import { sets } from "./actions.ts";
import { type Grounds, inferredSource } from "./inferred.ts";
import { asWritten, momentPlaces } from "./moment-source.ts";
import { agrees } from "./mood.ts";
import { valuesInStep } from "./step-values.ts";

/** Of a longer text, only the two ends are searched for numbers in words, dates and the like. */
const readCharacters = 20_000;
const readMessages = 20;
const signed = /delta|change|adjust|offset|negative|relative|increment/i;
const share = /\b(?:half|third|quarter|double|twice|triple|part|partial\w*|fortnight|couple)\b/i;

/** Where one field's value came from. Without a source, the model made it up. */
export interface Trace {
  field: Field;
  value: unknown;
  source?: Source;
  /** For a value without a source: whether the user spoke of it, so that the call would do something else without it. */
  spokenOf?: boolean;
}

export interface TraceOptions extends Pick<Grounds, "situation" | "informs" | "scorer" | "taught"> {
  present(): Promise<Present>;
}

/** Traces each value of a call to the conversation. One place in a text serves one argument. */
export async function traceValues(tool: ToolSpec, args: unknown, options: TraceOptions): Promise<Trace[]> {
  const { situation, present } = options;
  const given = (field: Field): unknown => valueAt(field, args);
  const fields = fieldsOf(tool.parameters).map((field) => asWritten(field, given(field)));
  const read = (text: string): Promise<Mentions> => readMentions(ends(text, readCharacters), fields, present);
  const requests = [situation, ...situation.earlier].slice(0, readMessages).map(({ request }) => request);
  // What the user says yes to counts as the user's words.
  if (agrees(situation.request)) requests.splice(1, 0, situation.earlier[0]?.answer ?? "");
  const said = await Promise.all(requests.map(read));
  const texts: Texts = { tool, fields, situation, said, system: await read(situation.system) };
  const [newest] = said as [Mentions];

  const traces: Trace[] = fields.flatMap((field) =>
    given(field) === undefined ? [] : { field, value: given(field) },
  );
  // An id has the first claim to a number, and a composed text claims nothing.
  const rank = ({ field }: Trace): number => (isIdentifier(field) ? 0 : isComposed(field) ? 2 : 1);
  for (const trace of traces.toSorted((a, b) => rank(a) - rank(b))) {
    const { field, value } = trace;
    const sources = field.kind === "boolean" ? [] : [value].flat().map(sourceFinder(trace, texts));
    trace.source = sources.length > 0 && !sources.includes(undefined) ? sources[0] : undefined;
    if (!trace.source && isDefault(field, value)) trace.source = "default";
  }

  const own = toolTerms(tool);
  const leftOver = said.slice(0, 2).flatMap((mentions) => mentions.leftOver(own));
  for (const trace of traces.filter(({ source }) => !source)) {
    const { field, value } = trace;
    trace.source = isModelsToRead(field, newest)
      ? "model"
      : await inferredSource(field, value, { ...options, newest, leftOver });
    trace.spokenOf =
      field.kind === "number" &&
      !isIdentifier(field) &&
      (share.test(newest.text) || candidatesFor(field, newest).some((each) => newest.isFree(each)));
  }
  return traces;
}

interface Texts {
  tool: ToolSpec;
  fields: readonly Field[];
  situation: Situation;
  /** The user's messages, the newest first. */
  said: readonly Mentions[];
  system: Mentions;
}

/**
 * Whether the message has words for a value, which the model may have read better than Gerbil does: a date, a time or a
 * duration, or the name of an argument that takes a point on a scale.
 */
function isModelsToRead(field: Field, newest: Mentions): boolean {
  if (isIdentifier(field) || !["text", "number"].includes(field.kind)) return false;
  const isScale = field.shape.minimum !== undefined && field.shape.maximum !== undefined;
  const numbers = newest.numbers.filter((each) => newest.isFree(each) && !newest.inMoment(each));
  if (isScale && numbers.length === 0 && overlap(termsOf(nameOf(field)), termsOf(newest.text)) === 1)
    return true;
  const [sole, rival] = unclaimed(field, newest);
  if (!sole || rival) return false;
  // With another number in the request, the model may have done a sum, which can be checked.
  return field.kind === "text" || numbers.every(({ start, end }) => end <= sole.end && start >= sole.start);
}

function unclaimed(field: Field, mentions: Mentions): Mention[] {
  return candidatesFor(field, mentions).filter((each) => each.converted && mentions.isFree(each));
}

/** Finds the source of a field's value, or of each item of its list. */
function sourceFinder(trace: Trace, texts: Texts): (item: unknown) => Source | undefined {
  const { field } = trace;
  const { tool, fields, situation, said, system } = texts;
  const [newest, ...older] = said as [Mentions, ...Mentions[]];
  const own = toolTerms(tool);
  const others = fields.filter((other) => other !== field && other.kind === field.kind);
  const isAbsolute = sets(tool) && !signed.test(`${nameOf(field)} ${field.shape.description ?? ""}`);
  const finders = new Map(
    said.concat(system).map((mentions) => [mentions, placeFinder(field, mentions, own)]),
  );
  const claim = (mentions: Mentions, item: unknown): boolean => {
    const places = (finders.get(mentions)?.(item) ?? []).filter(
      (place) =>
        isLabelled(field, place, mentions) || !others.some((other) => isLabelled(other, place, mentions)),
    );
    const place = places.find((each) => mentions.isFree(each));
    // "Add five points" does not set the score to five.
    if (place && isAbsolute && typeof item === "number" && !isIdentifier(field) && isChange(place, mentions))
      return false;
    if (place && !isComposed(field)) mentions.take([place]);
    // Only numbers and ids cannot be meant twice.
    const isReusable = typeof item !== "number" && !isIdentifier(field) && field.kind !== "listed";
    return place !== undefined || (places.length > 0 && isReusable);
  };
  const tests = new Map<Step, { has(item: unknown): boolean; allows(item: unknown): boolean }>();
  const isInStep = (step: Step, item: unknown): boolean => {
    const test = tests.get(step) ?? { has: valuesInStep(field, step), allows: choiceIn(step, field, texts) };
    tests.set(step, test);
    return test.has(item) && test.allows(item);
  };
  const isList = Array.isArray(trace.value);

  return (item) => {
    if (claim(newest, item) || isInRange(item, field, newest)) return "user";
    const isFresh = situation.steps.some((step) => isInStep(step, item));
    // "Delete expense 5" is not about the expense of the message before.
    if (!isFresh && !isList && namesAnother(field, tool, newest)) return undefined;
    if (older.some((mentions) => claim(mentions, item))) return "user";
    // Today's date in the system prompt is not the "yesterday" that the user spoke of.
    if (takesMoment(field) && unclaimed(field, newest).length > 0) return undefined;
    if (isFresh || situation.earlier.some(({ steps }) => steps.some((step) => isInStep(step, item))))
      return "result";
    // A rule's "standard" does not overrule the "express" that the user has just said.
    const recent = situation.earlier[0]?.steps.length === 0 ? said.slice(0, 2) : [newest];
    const saysAnother = (mentions: Mentions): boolean =>
      candidatesFor(field, mentions).some((each) => mentions.isFree(each));
    const isOverruled = field.kind === "listed" && others.length === 0 && recent.some(saysAnother);
    if (!isOverruled && claim(system, item)) return "system";
    // What the ends of a long message leave out can still be copied from it.
    const isCopied = ({ request }: { request: string }): boolean =>
      request.length > readCharacters &&
      typeof item === "string" &&
      item.length > 3 &&
      request.includes(item);
    return [situation, ...situation.earlier].some(isCopied) ? "user" : undefined;
  };
}

/** A test of an id from a list of several. It fails if the user has not said which, or has described another. */
function choiceIn(step: Step, field: Field, { tool, situation, said }: Texts): (value: unknown) => boolean {
  const rivals = isIdentifier(field)
    ? resultItems(step).filter((item) => factFor(field, tool, item) !== undefined)
    : [];
  if (rivals.length < 2 || /\b(?:all|every|each|both|them|those)\b/i.test(situation.request))
    return () => true;
  const recent = said.slice(0, 2);
  const picked = recent.map(({ text }) => pickItems(text, rivals)).find(({ length }) => length > 0);
  const ids = new Set(picked?.map((item) => String(factFor(field, tool, item))));
  if (picked) return (value) => ids.has(String(value));
  const own = toolTerms(tool);
  const describesOne =
    recent.some(({ text }) => termsOf(text).some((term) => own.includes(term))) &&
    recent.some((mentions) => mentions.leftOver([...own, ...termsOf(step.name)]).length > 0);
  return () => describesOne;
}

/** Whether a message has an unused id right after the word for the thing that the field identifies. */
function namesAnother(field: Field, tool: ToolSpec, mentions: Mentions): boolean {
  const entity = isIdentifier(field) ? entityOf(field, tool).slice(0, 1) : [];
  const runs = new Set(
    mentions.numbers.flatMap(({ start, digits, inRun }) => (digits || inRun ? start : [])),
  );
  const startsRun = ({ start }: Span): boolean => runs.has(start);
  return mentions.words.some(
    (word, index) =>
      index > 0 &&
      (/\d/.test(mentions.at(word)) || startsRun(word)) &&
      termsOf(mentions.at(mentions.words[index - 1] as Span)).some((term) => entity.includes(term)) &&
      (startsRun(word)
        ? mentions.isFree(word)
        : candidatesFor(field, mentions).some((each) => each.end === word.end && mentions.isFree(each))),
  );
}

/** Whether a number says by how much something should change. */
function isChange({ start, end }: Span, { text }: Mentions): boolean {
  return (
    /\b(?:add|by|another) $/i.test(text.slice(0, start).slice(-10)) ||
    /^ (?:\p{L}+ )?(?:more|extra|fewer|less|higher|lower|warmer|cooler)\b/iu.test(text.slice(end, end + 24))
  );
}

/** Whether an id lies in a range such as "3 to 6". */
function isInRange(value: unknown, field: Field, { text }: Mentions): boolean {
  return (
    typeof value === "number" &&
    isIdentifier(field) &&
    Array.from(text.matchAll(/\p{L}s (?:from )?(\d+)(?: to | through |[-–])(\d+)\b/gu)).some(
      ([, low, high]) => value > Number(low) && value < Number(high),
    )
  );
}

/** Finds where a text says a value for the field, in any spelling. */
function placeFinder(field: Field, mentions: Mentions, own: readonly string[]): (value: unknown) => Span[] {
  const about = `${nameOf(field)} ${field.shape.description ?? ""}`;
  const isWhole = (place: Span): boolean => !isIdentifier(field) || !mentions.splitsNumber(place);
  let candidates: Mention[] | undefined;
  return (value) => {
    candidates ??= candidatesFor(field, mentions);
    const offered = candidates.filter((each) => each.value === value);
    if (typeof value === "number") {
      const spellings = [
        value,
        ...(signed.test(about) ? [-value] : []),
        ...(/\bcents|\bpence|minor unit|smallest/i.test(about) ? [value / 100] : []),
      ];
      const fits = (place: Span): boolean =>
        !mentions.inMoment(place) &&
        !isOtherCode(place, mentions) &&
        isWhole(place) &&
        (!isIdentifier(field) || !isMeasure(place, mentions));
      return [...offered, ...spellings.flatMap((each) => mentions.findAll(each)).filter(fits)];
    }
    if (typeof value !== "string") return [];
    const isToolWord =
      field.kind !== "listed" && !/\d/.test(value) && termsOf(value).every((term) => own.includes(term));
    const quoted = mentions.quotations.filter((span) => mentions.at(span) === value);
    return [
      ...offered,
      ...quoted,
      ...(takesMoment(field) ? momentPlaces(field, value, mentions) : []),
      ...(isToolWord ? [] : mentions.findAll(value).filter(isWhole)),
      ...mentions.numbers.filter(({ digits }) => digits === value),
      ...spacedDigits(value, mentions),
    ];
  };
}

/** Whether a number is the end of a short code, as in "H-655". In "order-655" it stands for itself. */
function isOtherCode({ start }: Span, { text }: Mentions): boolean {
  return /(?<!\p{L})\p{L}{1,2}[-_]$/u.test(text.slice(Math.max(0, start - 4), start));
}

/** Where a text has a long number, such as a phone's, with other spaces and dashes. */
function spacedDigits(value: string, { text }: Mentions): Span[] {
  const digits = (written: string): string => written.replace(/\D/g, "");
  if (!/^\+?[\d\s().-]{7,24}$/.test(value)) return [];
  return Array.from(text.matchAll(/\d[\d\s().-]{5,22}\d/g))
    .filter(([written]) => digits(written) === digits(value))
    .map(({ index, 0: { length } }) => ({ start: index, end: index + length }));
}

function isDefault({ shape }: Field, value: unknown): boolean {
  if ("default" in shape) return sortedJson(shape.default) === sortedJson(value);
  if (shape.enum?.length === 1) return true;
  const stated = (shape.description ?? "")
    .split(/(?<=[.;])\s/)
    .filter((sentence) => /\bdefault/i.test(sentence));
  return stated.some((sentence) => sentence.split(/[^\p{L}\d.]+|\.(?!\d)/u).includes(String(value)));
}
