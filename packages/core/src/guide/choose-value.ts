import { choice, GrammarBuilder, type GrammarNode, sequence } from "../grammar/grammar.ts";
import { JsonGrammar, spacedJson } from "../grammar/json-grammar.ts";
import { readWholeLiteral } from "../parsing/literal.ts";
import { typesOf } from "../schema/json-schema.ts";
import { termsOf } from "../search/terms.ts";
import { datesIn } from "./dates.ts";
import type { Field } from "./field.ts";
import { type Mention, Mentions, overlaps } from "./mentions.ts";
import type { Span } from "./numbers.ts";
import type { Scratchpad } from "./scratchpad.ts";
import { fieldValue } from "./worksheet.ts";

/** A field's value, and the parts of the request that say it: none if the model made it up. */
export interface Choice {
  value: unknown;
  spans: Span[];
  /** Whether the model would rather have written something that the request does not say. */
  urged?: boolean;
}

/** One field's place on a worksheet. */
export interface Blank {
  pad: Scratchpad;
  /** The worksheet up to the field's label. */
  context: string;
  field: Field;
  mentions: Mentions;
}

/** In nats: how much likelier the model must find a value of its own than one that the request says. */
const margins = { number: 8, text: 5, listed: 4, boolean: 3, optionalNumber: 3, optionalText: 1 };
const maxCopiedWords = 120;
const negation =
  /\b(?:no|not|never|without|off|false|stop|except|exclud\w+|ignor\w+|disabl\w+|un(?=\p{L}{4}))|n't\b/iu;

/** A field's value, or undefined if an optional field is best left out or the model's value had no end. */
export function chooseValue(blank: Blank): Promise<Choice | undefined> {
  switch (blank.field.kind) {
    case "boolean":
      return chooseBoolean(blank);
    case "listed":
    case "number":
    case "numbers":
      return chooseAmong(
        blank,
        candidatesFor(blank.field, blank.mentions).filter((each) => blank.mentions.isFree(each)),
      );
    case "text":
      return chooseText(blank);
    case "texts":
      return chooseTexts(blank);
    default:
      return writeFreely(blank).then((value) => asWritten(blank, value));
  }
}

/** What the request offers for a field whose values can be found without the model. */
export function candidatesFor({ kind, shape }: Field, mentions: Mentions): Mention[] {
  if (kind === "numbers") return mentions.numberLists();
  if (kind === "listed" || kind === "text") {
    const dates = datesIn(mentions.text, shape);
    // A description often lists its values, in quotes.
    const quoted = new Mentions(shape.description ?? "");
    const values =
      shape.enum ?? (quoted.quotations.length > 1 ? quoted.quotations.map((span) => quoted.at(span)) : []);
    return dates.concat(
      values.flatMap((value) => {
        const span = mentions.findLoosely(value);
        return span ? [{ ...span, value }] : [];
      }),
    );
  }
  const whole = !typesOf(shape).includes("number");
  const inPercent =
    /percent|%/i.test(shape.description ?? "") && !/decimal|fraction/i.test(shape.description ?? "");
  return mentions.numbers.flatMap(({ start, end, values, percent }) => {
    const fitting = values.filter((value) => !whole || Number.isInteger(value));
    // "2 million" is 2 only where the field counts in millions.
    const unscaled = percent ? inPercent : /thousands|[mb]illions/i.test(shape.description ?? "");
    return fitting.length > 0 ? [{ start, end, value: fitting.at(unscaled ? -1 : 0) }] : [];
  });
}

export function rateValue({ pad, context }: Blank, value: unknown): Promise<number> {
  return pad.rate(context, fieldValue(value));
}

async function write(
  { pad, context }: Blank,
  value: (builder: GrammarBuilder) => GrammarNode,
): Promise<unknown> {
  const builder = new GrammarBuilder();
  const text = await pad.write(context, builder.build(sequence(" ", value(builder), "\n")));
  return text === undefined ? undefined : readWholeLiteral(text);
}

function writeFreely(blank: Blank): Promise<unknown> {
  return write(blank, (builder) => new JsonGrammar(builder, blank.field.root).value(blank.field.schema));
}

/** Whether a value that the request says should replace the model's own. */
async function beats(blank: Blank, said: unknown, own: unknown, margin: number): Promise<boolean> {
  return own === undefined || (await rateValue(blank, said)) + margin >= (await rateValue(blank, own));
}

async function chooseAmong(blank: Blank, candidates: readonly Mention[]): Promise<Choice | undefined> {
  const { field } = blank;
  if (candidates.length === 0 && !field.required) return undefined;
  const mentionOf = (value: unknown): Mention | undefined =>
    candidates.find((each) => spacedJson(each.value) === spacedJson(value));
  const own = await writeFreely(blank);
  let said = mentionOf(own);
  const urged = !said;
  if (!said && candidates.length > 0) {
    const spellings = [...new Set(candidates.map(({ value }) => spacedJson(value)))];
    said = spellings.length === 1 ? candidates[0] : mentionOf(await write(blank, () => choice(...spellings)));
    if (said && !(await beats(blank, said.value, own, marginFor(blank)))) said = undefined;
  }
  if (said) return { value: said.value, spans: [said], urged };
  return field.required ? asWritten(blank, own) : undefined;
}

function marginFor({ field, mentions }: Blank): number {
  if (field.kind === "numbers") return Number.POSITIVE_INFINITY;
  if (field.kind === "listed") return margins.listed;
  return field.required || isNamed(field, mentions) ? margins.number : margins.optionalNumber;
}

/** The places of the words that a field's name has. */
function namePlaces({ path }: Field, mentions: Mentions): Span[] {
  return termsOf(path.at(-1) ?? "").flatMap((term) => mentions.placeOf(term) ?? []);
}

function isNamed(field: Field, mentions: Mentions): boolean {
  return namePlaces(field, mentions).some((place) => mentions.isFree(place));
}

async function chooseText(blank: Blank): Promise<Choice | undefined> {
  const { field, mentions } = blank;
  const copied = (span: Span): Choice => {
    const wide = mentions.widen(span);
    return { value: mentions.at(wide), spans: [wide] };
  };
  const candidates = candidatesFor(field, mentions).filter((each) => mentions.isFree(each));
  const own = await writeFreely(blank);
  const place = mentions.find(own);
  const [offered] = [...candidates.filter((each) => place && overlaps(each, place)), ...candidates];
  if (
    offered &&
    (!place || !mentions.isFree(place) || offered.end - offered.start >= place.end - place.start)
  )
    return { value: offered.value, spans: [offered] };
  if (place && mentions.isFree(place)) {
    const wide = copied(place);
    // The model's spelling stands if it only differs in case, as "New York" does from "new york".
    return (wide.value as string).length !== place.end - place.start ? wide : { value: own, spans: [place] };
  }
  const free = mentions.words.filter((span) => mentions.isFree(span));
  if (free.length > 0 && free.length <= maxCopiedWords && !field.shape.format && !field.shape.pattern) {
    const said = await write(blank, (builder) => spanGrammar(free, mentions, builder));
    const span = mentions.find(said);
    const margin = field.required ? margins.text : margins.optionalText;
    if (span && mentions.hasContent(span) && (await beats(blank, said, own, margin)))
      return { ...copied(span), urged: true };
  }
  return field.required ? asWritten(blank, own) : undefined;
}

/** A JSON string of any run of these words, as they stand in the request. */
function spanGrammar(words: readonly Span[], mentions: Mentions, builder: GrammarBuilder): GrammarNode {
  const inner = (start: number, end: number): string =>
    JSON.stringify(mentions.text.slice(start, end)).slice(1, -1);
  const starts: GrammarNode[] = [];
  for (let index = words.length - 1; index >= 0; index--) {
    const [word, next] = [words[index] as Span, words[index + 1]];
    const goesOn = next && mentions.isFree({ start: word.end, end: next.start });
    const rest = goesOn ? choice('"', sequence(inner(word.end, next.start), starts[0] as GrammarNode)) : '"';
    starts.unshift(builder.share(sequence(inner(word.start, word.end), rest)));
  }
  return sequence('"', choice(...starts));
}

async function chooseBoolean(blank: Blank): Promise<Choice | undefined> {
  const { field, mentions } = blank;
  const [place] = namePlaces(field, mentions).filter((each) => mentions.isFree(each));
  if (!place && !field.required) return undefined;
  const nearby = place ? mentions.text.slice(Math.max(0, place.start - 30), place.end) : mentions.text;
  const lean = negation.test(nearby.split(/[,.;]/).at(place ? -1 : 0) ?? "") ? -1 : 1;
  const odds = (await rateValue(blank, true)) - (await rateValue(blank, false));
  return { value: odds + lean * margins.boolean > 0, spans: place ? [place] : [] };
}

/** A list keeps each item once and, if the request says any, only those that it says. */
async function chooseTexts(blank: Blank): Promise<Choice | undefined> {
  const own = await writeFreely(blank);
  const said = Array.isArray(own) ? [...new Set(own)].filter((item) => blank.mentions.findLoosely(item)) : [];
  return asWritten(blank, said.length >= (blank.field.shape.minItems || 1) ? said : own);
}

function asWritten({ field, mentions }: Blank, value: unknown): Choice | undefined {
  const spans = spansOf(value, mentions);
  const wanted = field.required || spans.some((span) => mentions.isFree(span));
  return wanted && value !== undefined ? { value, spans } : undefined;
}

function spansOf(value: unknown, mentions: Mentions): Span[] {
  if (typeof value === "object" && value !== null)
    return Object.values(value).flatMap((item) => spansOf(item, mentions));
  const span = mentions.findLoosely(value);
  return span ? [span] : [];
}
