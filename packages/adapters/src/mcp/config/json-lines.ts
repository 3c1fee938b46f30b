import { LineError } from "./place.ts";

/** A JSON value with its line: in an object, that of its key. */
export interface Located {
  line: number;
  value: unknown;
  /** Those of an object. */
  members?: Map<string, Located>;
}

const maxDepth = 16;
const tokenPattern = /(\s+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|"(?:[^"\\\n]|\\.)*"?|[\w.+-]+|./gu;

/** Reads JSON, in which comments and trailing commas may stand. `JSON.parse` would tell no value's line. */
export function readJson(source: string): Located | undefined {
  const tokens: { text: string; line: number }[] = [];
  let current = 1;
  for (const [text, blank] of source.replace(/\r\n?/g, "\n").matchAll(tokenPattern)) {
    if (blank) current += blank.split("\n").length - 1;
    else tokens.push({ text, line: current });
  }
  let at = 0;
  const lineHere = (): number => (tokens[at] ?? tokens.at(-1))?.line ?? 1;
  const take = (text: string): boolean => tokens[at]?.text === text && ++at > 0;
  const expected = (what: string): never => {
    throw new LineError(
      lineHere(),
      `This is not JSON: expected ${what}${tokens[at] ? "" : ", but the file ends"}.`,
    );
  };
  const scalar = (what: string): unknown => {
    const text = tokens[at]?.text ?? "";
    try {
      const value = JSON.parse(text);
      at++;
      return value;
    } catch {
      return expected(text.startsWith('"') ? "a string on one line, with each backslash doubled" : what);
    }
  };
  const until = (end: string, readOne: () => void): void => {
    while (!take(end)) {
      readOne();
      if (!take(",") && tokens[at]?.text !== end) expected(`a comma or ${end}`);
    }
  };
  const read = (line: number, depth: number): Located => {
    if (depth > maxDepth) throw new LineError(line, `It nests more than ${maxDepth} levels deep.`);
    if (take("[")) {
      const value: unknown[] = [];
      until("]", () => value.push(read(lineHere(), depth + 1).value));
      return { line, value };
    }
    if (!take("{")) return { line, value: scalar("a value, with text in straight double quotes") };
    const members = new Map<string, Located>();
    until("}", () => {
      const keyLine = lineHere();
      const key = tokens[at]?.text.startsWith('"')
        ? String(scalar(""))
        : expected("a key in straight double quotes");
      const twin = members.get(key);
      if (twin) throw new LineError(keyLine, `Line ${twin.line} already sets "${key}". Remove one of them.`);
      members.set(key, take(":") ? read(keyLine, depth + 1) : expected("a colon"));
    });
    return { line, members, value: Object.fromEntries([...members].map(([key, { value }]) => [key, value])) };
  };
  if (tokens.length === 0) return undefined;
  const root = read(lineHere(), 0);
  return at < tokens.length ? expected("the end of the file") : root;
}
