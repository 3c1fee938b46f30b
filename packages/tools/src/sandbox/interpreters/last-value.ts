/** Where a statement may begin: on a line that is not indented, or after a semicolon. */
const statementStart = /^(?=[^\s#])|(?<=;)(?=[ \t]*[^\s#])/gm;
const maxTries = 100;

/**
 * Python code whose last expression gives its text. A value that leaves the interpreter loses its type, so that 2.0 would
 * read as 2. Code that ends in another kind of statement stays as it is.
 */
export function spellingLastValue(code: string, parses: (code: string) => boolean): string {
  const start = [...code.matchAll(statementStart)]
    .slice(-maxTries)
    .findLast(({ index }) => parses(code.slice(0, index)))?.index;
  if (start === undefined || !parses(code)) return code;
  const spelled = `${code.slice(0, start)}(lambda v: v if v is None else f"{v}")((${code.slice(start)}\n))`;
  return parses(spelled) ? spelled : code;
}
