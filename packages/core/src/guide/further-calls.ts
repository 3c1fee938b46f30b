import { spacedJson } from "../grammar/json-grammar.ts";
import { rateValue } from "./blank.ts";
import { type Echo, echoesOf } from "./echoes.ts";
import type { Entry } from "./fill.ts";
import { areListed, likeness } from "./likeness.ts";
import { type Mention, type Mentions, overlaps } from "./mentions.ts";
import { type Slot, slotsOf } from "./slots.ts";

const maxCalls = 8;
/** In nats: how much less likely than the first value the model may find a vague further one. */
const allowance = { listed: 10, echoed: 6 };

/** The entries of all the calls that a request asks of one tool, given those of the first. */
export async function furtherCalls(first: readonly Entry[], mentions: Mentions): Promise<Entry[][]> {
  const slots = slotsOf(first, mentions);
  const { echoes, stolen } = await bestEchoes(slots, mentions);
  const lists = await listsOf(slots, mentions);
  const isListed = (echo: Echo): boolean =>
    [...echo].every(([slot, { start }]) => lists.get(slot)?.some((each) => each.start === start));
  const phrased = echoes.some((echo) => echo.size > 1 && !isListed(echo)) || lists.size === 0;

  const changed = (entries: readonly Entry[], changes: Echo): Entry[] =>
    entries.map((entry) => {
      const [, mention] = [...changes].find(([slot]) => slot.entry.blank === entry.blank) ?? [];
      return mention ? { blank: entry.blank, choice: { value: mention.value, spans: [mention] } } : entry;
    });
  const calls = [first.map((entry) => (phrased && stolen.includes(entry) ? { blank: entry.blank } : entry))];
  for (const changes of phrased ? echoes : combine(lists, /\brespective/i.test(mentions.text)))
    calls.push(changed(calls.at(-1) as Entry[], changes));
  const keys = calls.map((entries) => spacedJson(entries.map(({ choice }) => choice?.value)));
  return calls.filter((_, index) => keys.indexOf(keys[index] as string) === index).slice(0, maxCalls);
}

async function isPlausible(
  { entry: { blank, choice }, vague }: Slot,
  { value }: Mention,
  margin: number,
): Promise<boolean> {
  return !vague || (await rateValue(blank, value)) + margin >= (await rateValue(blank, choice?.value));
}

/**
 * Tries each slot as the last of the first call's phrase. An optional value from further on may really be a later
 * call's, and is then `stolen`.
 */
async function bestEchoes(
  slots: readonly Slot[],
  mentions: Mentions,
): Promise<{ echoes: Echo[]; stolen: Entry[] }> {
  let best = { echoes: [] as Echo[], stolen: [] as Entry[], score: 0 };
  for (const [index, { own: end }] of slots.entries()) {
    const phrase = slots.slice(0, index + 1);
    const loose = slots.slice(index + 1).filter(({ entry }) => !entry.blank.field.required);
    const offers: Mention[][] = [];
    for (const slot of phrase) {
      const offer: Mention[] = [];
      for (const mention of slot.pool) {
        const open =
          mention.start >= end.end &&
          (mentions.isFree(mention) || loose.some(({ own }) => overlaps(own, mention)));
        if (!open || (slot.vague && likeness(mentions.text, slot.own, mention) < 1)) continue;
        if (await isPlausible(slot, mention, allowance.echoed)) offer.push(mention);
      }
      offers.push(offer);
    }
    const { echoes, score } = echoesOf(mentions.text, phrase, offers);
    const used = echoes.flatMap((echo) => [...echo.values()]);
    const stolen = loose
      .filter(({ own }) => used.some((mention) => overlaps(own, mention)))
      .map(({ entry }) => entry);
    const required = echoes.some((echo) => [...echo.keys()].some(({ entry }) => entry.blank.field.required));
    if (required && score - stolen.length > best.score)
      best = { echoes, stolen, score: score - stolen.length };
  }
  return best;
}

/** For each slot whose value stands in a list, the whole list. */
async function listsOf(slots: readonly Slot[], mentions: Mentions): Promise<Map<Slot, Mention[]>> {
  const lists = new Map<Slot, Mention[]>();
  for (const slot of slots) {
    const list: Mention[] = [{ ...slot.own, value: slot.entry.choice?.value }];
    const distance = ({ start }: Mention): number => Math.abs(start - slot.own.start);
    for (const mention of slot.pool.toSorted((a, b) => distance(a) - distance(b))) {
      const listed =
        mentions.isFree(mention) && list.some((member) => areListed(mentions.text, member, mention));
      if (listed && (await isPlausible(slot, mention, allowance.listed))) list.push(mention);
    }
    if (list.length > 1 && (slot.entry.blank.field.required || !slot.vague))
      lists.set(
        slot,
        list.sort((a, b) => a.start - b.start),
      );
  }
  return lists;
}

/** Every combination of the lists' values or, if they are `paired`, the first of each, the second of each, and so on. */
function combine(lists: ReadonlyMap<Slot, Mention[]>, paired: boolean): Echo[] {
  const columns = [...lists];
  if (paired) {
    const length = Math.max(...columns.map(([, list]) => list.length));
    return Array.from(
      { length },
      (_, index) => new Map(columns.map(([slot, list]) => [slot, list[index] ?? (list.at(-1) as Mention)])),
    );
  }
  return columns.reduce<Echo[]>(
    (echoes, [slot, list]) =>
      echoes.slice(0, maxCalls).flatMap((echo) => list.map((mention) => new Map(echo).set(slot, mention))),
    [new Map()],
  );
}
