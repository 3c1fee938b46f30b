/** A key without its letter case and separators, so that `next_tool` and `nextTool` are one. */
export function folded(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "");
}

/** Asks after the name that was probably meant. Undefined if none is close. */
export function didYouMean(written: string, names: Iterable<string>): string | undefined {
  const word = folded(written).slice(0, 128);
  const [best] = [...names]
    .map((name) => ({ name, edits: distance(word, folded(name)) }))
    .filter(
      ({ name, edits }) =>
        edits <= Math.max(2, word.length / 3) - (word.length < 4 ? 1 : 0) ||
        (word.length > 3 && folded(name).includes(word)),
    )
    .sort((a, b) => a.edits - b.edits);
  return best && `Did you mean "${best.name}"?`;
}

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const [diagonal, above, left] = [row[j], row[j + 1], next[j]] as [number, number, number];
      next.push(Math.min(diagonal + (a[i] === b[j] ? 0 : 1), above + 1, left + 1));
    }
    row = next;
  }
  return row[b.length] as number;
}
