import { spacedJson } from "../grammar/json-grammar.ts";
import { type Blank, type Choice, candidatesFor, rateValue } from "./choose-value.ts";
import type { Entry } from "./fill.ts";
import { type Mention, type Mentions, overlaps } from "./mentions.ts";
import type { Span } from "./numbers.ts";

// A request for several calls of one tool names their values in parallel: "Rome and Vienna", "for 5 days … for 9 days".

/** In nats: how much less likely than the first value a further one may be, and how much more for each point of likeness. */
const allowance = { base: 2, perLikeness: 2 };
const maxCalls = 8;
const coordination =
  /^['"’”]?\s*(?:,|,?\s*(?:and|&))\s*(?:(?:also|then|in|at|for|of|to|the|an?)\s+)*['"‘“$]?$/i;

/** The values of the calls that follow a first one, each as a list of entries like the first's. */
export async function furtherCalls(first: readonly Entry[], mentions: Mentions): Promise<Entry[][]> {
  const claimed: Span[] = [];
  const columns: Mention[][] = first.map(() => []);
  // A value goes to the field that it resembles most.
  const offers = first
    .flatMap((entry, column) => peersOf(entry, mentions).map((peer) => ({ ...peer, column })))
    .sort((a, b) => b.likeness - a.likeness);
  for (const { mention, likeness, column } of offers) {
    const { blank, choice } = first[column] as Required<Entry>;
    if (claimed.some((span) => overlaps(span, mention))) continue;
    const deficit = (await rateValue(blank, choice.value)) - (await rateValue(blank, mention.value));
    if (deficit > allowance.base + allowance.perLikeness * likeness) continue;
    claimed.push(mention);
    columns[column]?.push(mention);
  }

  const count = Math.min(maxCalls, 1 + Math.max(0, ...columns.map(({ length }) => length)));
  if (count === 1) return [[...first]];
  mentions.take(claimed);
  const ordered = first.map(({ choice }, column): (Choice | undefined)[] =>
    [choice, ...(columns[column] ?? []).map((each) => ({ value: each.value, spans: [each] }))].sort(
      (a, b) => (a?.spans[0]?.start ?? 0) - (b?.spans[0]?.start ?? 0),
    ),
  );
  const calls = Array.from({ length: count }, (_, call) =>
    first.map(({ blank }, column) => ({ blank, choice: ordered[column]?.[call] ?? ordered[column]?.at(-1) })),
  );
  const keys = calls.map((entries) => spacedJson(entries.map(({ choice }) => choice?.value)));
  return calls.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}

/** The free mentions of the same kind as an entry's value that stand in a place like its own. */
function peersOf({ blank, choice }: Entry, mentions: Mentions): { mention: Mention; likeness: number }[] {
  const [own] = choice?.spans ?? [];
  if (!own || choice?.spans.length !== 1) return [];
  const pool = poolFor(blank, own, mentions).filter((each) => mentions.isFree(each));
  const family: Span[] = [own];
  const peers: { mention: Mention; likeness: number }[] = [];
  const distance = ({ start }: Span): number => Math.abs(start - own.start);
  for (const mention of pool.sort((a, b) => distance(a) - distance(b))) {
    const listed = family.some((member) => areCoordinated(member, mention, mentions));
    const likeness =
      (listed ? 3 : 0) +
      sharedSurroundings(own, mention, mentions) +
      Number(blank.field.kind !== "text" && blank.field.kind !== "number");
    if (likeness === 0) continue;
    family.push(mention);
    peers.push({ mention, likeness });
  }
  return peers;
}

function poolFor({ field }: Blank, own: Span, mentions: Mentions): Mention[] {
  if (["number", "numbers", "listed"].includes(field.kind)) return candidatesFor(field, mentions);
  if (field.kind !== "text" && field.kind !== "any") return [];
  const quoted = mentions.quotations.some((span) => overlaps(span, own));
  const shapeOf = (span: Span): string =>
    /\d/.test(mentions.at(span)) ? "digits" : /^\p{Lu}/u.test(mentions.at(span)) ? "name" : "word";
  const spans = quoted ? mentions.quotations : shapeOf(own) === "name" ? mentions.names() : mentions.words;
  return spans
    .filter((span) => quoted || (shapeOf(span) === shapeOf(own) && mentions.hasContent(span)))
    .map((span) => ({ ...span, value: mentions.at(span) }));
}

function areCoordinated(a: Span, b: Span, mentions: Mentions): boolean {
  const [left, right] = a.start < b.start ? [a, b] : [b, a];
  const between = mentions.text.slice(left.end, right.start);
  // A unit may stand between: "20 minutes and 15 minutes".
  const unit = /^\s*[\p{L}%/]+/u.exec(mentions.text.slice(right.end))?.[0] ?? "";
  const gap = between.startsWith(unit) && unit.trim() !== "and" ? between.slice(unit.length) : between;
  // One comma alone also parts a town from its country, and a day from its year.
  const goesOn =
    /and|&/.test(gap) ||
    (/^[^.?!;]{0,60}?(?:\band\b|&)/.test(mentions.text.slice(right.end)) &&
      /^['"’”]?\s*(?:,|and\b)/.test(mentions.text.slice(right.end)));
  return coordination.test(gap) && goesOn;
}

/** How many of the two words before and the two after are the same. */
function sharedSurroundings(a: Span, b: Span, { text }: Mentions): number {
  const token = /[\p{L}\d]+|[$€£%([]/gu;
  const before = ({ start }: Span): string[] =>
    (
      text
        .slice(Math.max(0, start - 40), start)
        .toLowerCase()
        .match(token) ?? []
    )
      .slice(-2)
      .reverse();
  const after = ({ end }: Span): string[] =>
    (
      text
        .slice(end, end + 40)
        .toLowerCase()
        .split(/[,.;?]\s/)[0]
        ?.match(token) ?? []
    ).slice(0, 2);
  const same = (x: string[], y: string[]): number =>
    x[0] && x[0] === y[0] ? (x[1] && x[1] === y[1] ? 2 : 1) : 0;
  return same(before(a), before(b)) + same(after(a), after(b));
}
