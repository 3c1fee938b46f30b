import { stemmer } from "stemmer";
import { GerbilError } from "../errors.ts";
import { functionWords } from "../search/terms.ts";
import type { Artifact } from "./store.ts";

// Stores keep these terms on disk, so a change here needs a new format version that indexes the artifacts again.
// Intl.Segmenter is avoided because its dictionaries differ between the writer's runtime and the reader's.

export const defaultSearchLimit = 5;
const maxArtifactCharacters = 100_000;
const maxQueryCharacters = 1000;
const maxQueryTerms = 64;
const maxTermCharacters = 64;
/** Words that agree in this many letters are often forms of one, in a language that has no stemmer here. */
const rootLetters = 4;

/** Scripts without spaces between words, and Hangul, whose words carry their particles. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;
const pieces = new RegExp(
  String.raw`((?:(?=[\p{L}\p{M}\p{N}])[${unspaced}])+)|(?:(?![${unspaced}])[\p{L}\p{M}\p{N}])+|\p{Extended_Pictographic}`,
  "gu",
);
/** Accents, the vowel points of Hebrew and Arabic, and what only changes a character's look. */
const optionalMarks =
  /[\u0300-\u036f]|(?=\p{M})[\u0591-\u05c7]|[\u064b-\u065f]|[\ufe00-\ufe0f]|\u00ad|\u0640/gu;

interface Terms {
  /** Content words, and pairs of characters. */
  exact: string[];
  /** Roots, and single characters. */
  loose: string[];
  functionWords: string[];
}

function read(text: string): Terms {
  const terms: Terms = { exact: [], loose: [], functionWords: [] };
  const folded = text.normalize("NFKD").toUpperCase().toLowerCase().replace(optionalMarks, "").normalize();
  for (const [piece, isUnspaced] of folded.matchAll(pieces)) {
    const characters = [...piece];
    if (isUnspaced) {
      for (const [index, character] of characters.entries()) {
        terms[characters.length === 1 ? "exact" : "loose"].push(character);
        if (index > 0) terms.exact.push(characters[index - 1] + character);
      }
      continue;
    }
    const word = characters.slice(0, maxTermCharacters).join("");
    if (functionWords.has(word)) terms.functionWords.push(word);
    else terms.exact.push(/^[a-z]+$/.test(word) ? stemmer(word) : word);
    if (characters.length > rootLetters && !/^[a-z\d]/.test(word))
      terms.loose.push(characters.slice(0, rootLetters).join(""));
  }
  return terms;
}

/** What an artifact is indexed by, with repeats. A term has no ASCII character but letters and digits. */
export function artifactTerms(content: string): string[] {
  return Object.values(read(content)).flat();
}

/** Lists of terms to search for in turn, until one of them finds anything. */
export function queryTerms(query: string): string[][] {
  const { exact, loose, functionWords: idle } = read(String(query).slice(0, maxQueryCharacters));
  return (exact.length > 0 ? [exact, loose] : [idle])
    .map((terms) => [...new Set(terms)].slice(0, maxQueryTerms))
    .filter((terms) => terms.length > 0);
}

/** An artifact as it is stored, but for its id. */
export function newArtifact({ content, agent, runId }: Omit<Artifact, "id" | "time">): Omit<Artifact, "id"> {
  if (typeof content !== "string" || !content.trim())
    throw new GerbilError("invalid_option", "An artifact needs some text as its content.");
  if (content.length > maxArtifactCharacters)
    throw new GerbilError(
      "invalid_option",
      `The artifact has ${content.length} characters, and the limit is ${maxArtifactCharacters}. Split it.`,
    );
  return { content, ...(agent && { agent }), ...(runId && { runId }), time: Date.now() };
}
