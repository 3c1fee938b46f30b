const shownCharacters = 300;

/** The start of a text, on one line. */
export function brief(text: string): string {
  const characters = [...text.replace(/\s+/g, " ")];
  return characters.slice(0, shownCharacters).join("") + (characters.length > shownCharacters ? "…" : "");
}
