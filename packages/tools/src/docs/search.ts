import { termsOf } from "@gerbil/core/internal";
import MiniSearch from "minisearch";
import { manual } from "./manual.ts";
import type { Passage } from "./passages.ts";

const queryCharacters = 500;

const topicOf = ({ page }: Passage): string => page.replace(/^docs\/|\.md$/g, "");

// The stemmer takes some plain words for inflected ones, so a word and its longer forms meet only in a second round.
const tokenize = (text: string): string[] => termsOf(termsOf(text).join(" "));

const index = new MiniSearch({ fields: ["topic", "section", "text"], tokenize });
// A page's topic leads to its start, and a heading to the start of its section.
index.addAll(
  manual.map((passage, id) => ({
    id,
    topic: passage.opens && !passage.section ? `${topicOf(passage)} ${passage.title}` : "",
    section: passage.opens ? passage.section : "",
    text: `${passage.title} ${passage.section} ${passage.text}`,
  })),
);

/** A query without the product's name, which every page is about, and with pairs such as "quick start" joined too. */
function wordsToFind(query: string): string {
  const words = query.slice(0, queryCharacters).split(/\s+/);
  const telling = words.filter((word) => !/^gerbil[?.!,]*$/i.test(word));
  const joined = telling.slice(1).map((word, at) => `${telling[at]}${word}`.toLowerCase());
  const known = joined.filter(
    (word) => index.search(word, { fields: ["topic", "section"], combineWith: "AND" })[0],
  );
  return (termsOf(telling.join(" ")).length > 0 ? [...telling, ...known] : words).join(" ");
}

/** The best passage under the name of its page, or the topics if none matches. */
export function searchManual(query: string): string {
  const [best] = index.search(wordsToFind(query), {
    boost: { topic: 4, section: 2 },
    // The API reference has what the other pages leave out, but they explain better.
    boostDocument: (id) => (manual[id]?.page.startsWith("docs/api/") ? 0.5 : 1),
    fuzzy: (term) => (term.length > 5 ? 0.2 : false),
  });
  const passage = best && manual[best.id];
  if (!passage)
    return `The manual has nothing on that. Its topics: ${[...new Set(manual.map(topicOf))].join(", ")}.`;
  return `${passage.page}: ${passage.section || passage.title}\n${passage.text}`;
}
