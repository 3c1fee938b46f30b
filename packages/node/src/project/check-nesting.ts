const maxDepth = 500;

/**
 * Throws if source nests brackets too deeply: the parser is native, and overflowing its stack ends the process.
 * It counts characters, in strings too, which no sound file leaves open by the hundred.
 */
export function checkNesting(source: string): void {
  let [brackets, angles] = [0, 0];
  for (const [mark] of source.matchAll(/[()[\]{}<>;]/g)) {
    if (mark === "<") angles++;
    else if (mark === ">") angles = Math.max(0, angles - 1);
    // What is still open at the end of a statement was a comparison.
    else if (mark === ";") angles = 0;
    else brackets = Math.max(0, brackets + ("([{".includes(mark) ? 1 : -1));
    if (brackets + angles > maxDepth)
      throw new Error(`It nests brackets more than ${maxDepth} levels deep, which is the limit.`);
  }
}
