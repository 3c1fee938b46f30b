/** The start of a text, on one line. */
export function brief(text: string, shownCharacters = 300): string {
  const characters = [...text.replace(/\s+/g, " ")];
  return characters.slice(0, shownCharacters).join("") + (characters.length > shownCharacters ? "…" : "");
}
