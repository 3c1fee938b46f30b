import { candidatesFor } from "../../mentions/candidates.ts";
import { alike } from "../../mentions/items.ts";
import { Mentions } from "../../mentions/mentions.ts";
import { entityOf, isIdentifier, nameOf, toolTerms } from "../../mentions/roles.ts";
import { termsOf } from "../../search/terms.ts";
import type { FieldContext } from "./field-context.ts";

const readCharacters = 8000;
const standing = /\b(?:default|unless|always|signed[- ]in|logged[- ]in)\b/i;
const forbidding = /\b(?:not|never)\b|n't/i;

/**
 * A field's value in the system prompt. The request has to point to its sentence, by a word that they share or by "me",
 * "my" or "here", unless the sentence sets a default or the tool only reads.
 */
export function fromSystemText(fieldContext: FieldContext, reads: boolean): unknown {
  const { field, tool, mentions, pad } = fieldContext;
  const about = [...termsOf(nameOf(field)), ...entityOf(field, tool)].filter((term) => term !== "id");
  const cues = mentions.leftOver(toolTerms(tool));
  const owned = Array.from(mentions.text.matchAll(/\b(?:my|our) (\p{L}+)/giu), ([, noun]) => noun).join(" ");
  const self = /(?<!\b(?:for|tell|show|let|help) )\b(?:me|myself)\b/i.test(mentions.text);
  const points =
    self ||
    /\b(?:this|here|current)\b/i.test(mentions.text) ||
    termsOf(owned).some((term) => about.includes(term));

  let best: { value: unknown; score: number } | undefined;
  for (const sentence of pad.situation.system.slice(0, readCharacters).split(/(?<=[.;!?])\s+|\n/)) {
    const clause = new Mentions(sentence.split(/\b(?:unless|except)\b/i)[0] as string);
    if (forbidding.test(clause.text) || /^today\b/i.test(sentence)) continue;
    const terms = termsOf(clause.text);
    const shared = cues.filter((cue) => terms.some((term) => alike(cue, term)));
    const isAbout = terms.some((term) => about.includes(term));
    const shaped = candidatesFor(field, clause).sort((a, b) => a.start - b.start);
    const isAddress = String(shaped[0]?.value).includes("@");
    const fitsByKind = field.kind === "listed" || isAddress;
    const isUsers = /\b(?:user|customer|signed|logged|talking)\b/i.test(sentence) && !/\w's\b/.test(sentence);
    const licensed =
      shared.length > 0
        ? fitsByKind || isAbout
        : isAddress
          ? isUsers && (self || reads)
          : (isAbout || fitsByKind) &&
            (points || reads || (standing.test(sentence) && (fitsByKind || isIdentifier(field))));
    if (!licensed || (field.kind === "number" && !isIdentifier(field) && !standing.test(sentence))) continue;
    const anchors = shared.length > 0 ? shared : about;
    const isPlainText = field.kind === "text" && !field.shape.format;
    const value = shaped[0]?.value ?? (isPlainText ? valueAfter(anchors, about, clause) : undefined);
    const score =
      2 * shared.length + Number(isAbout) + Number(standing.test(sentence)) + Number(self && isUsers);
    if (value !== undefined && score > (best?.score ?? -1)) best = { value, score };
  }
  return best?.value;
}

/** The name that a sentence gives for one of these terms: "Leeds" in "her home station is Leeds". */
function valueAfter(
  anchors: readonly string[],
  about: readonly string[],
  clause: Mentions,
): string | undefined {
  const has = (text: string, terms: readonly string[]): boolean =>
    termsOf(text).some((term) => terms.some((each) => alike(each, term)));
  const anchor = clause.words.findLastIndex((span) => has(clause.at(span), anchors));
  const word = clause.words
    .slice(anchor + 1, anchor + 5)
    .find((span) => clause.hasContent(span) && !has(clause.at(span), about));
  if (anchor < 0 || !word) return undefined;
  const isGiven =
    /(?:\b(?:is|are|in|named|called)|[:=(])\s*['"]?$/.test(clause.text.slice(0, word.start)) ||
    /\d|\p{Lu}|\w[._]\w/u.test(clause.at(word));
  const name = clause.names(false).find(({ start }) => start === word.start);
  return isGiven ? clause.at(name && name.end > word.end ? name : word) : undefined;
}
