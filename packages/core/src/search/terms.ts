import { stemmer } from "stemmer";

/** English articles, pronouns, prepositions, conjunctions and auxiliaries. Other languages lose nothing. */
export const functionWords: ReadonlySet<string> = new Set(
  `a an the this that these those i me my we us our you your he him his she her it its they them their
  of in on at to for from by with as into about than and or but if whether so then also
  am is are was were be been do does did have has had can could will would shall should may might must
  what which who whom whose when where why how there here please s t d ll m re ve`.split(/\s+/),
);

/** An identifier as plain words: `getWeather` and `get_weather` both give "get weather". */
export function spelledOut(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_.:/-]+/g, " ")
    .toLowerCase();
}

/** The stems of a text's content words. Scripts that use no spaces count by the character. */
export function termsOf(text: string): string[] {
  const words = spelledOut(text).match(
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+/gu,
  );
  return (words ?? []).filter((word) => !functionWords.has(word)).map(stemmer);
}
