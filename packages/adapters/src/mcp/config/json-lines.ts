import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { LineError } from "./file-error.ts";

/** A JSON value with its line: in an object, that of its key. */
export interface Located {
  line: number;
  value: unknown;
  /** Those of an object. */
  members?: Map<string, Located>;
}

const wholeString = "a string on one line, with each backslash doubled";
const expectations: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "a key or a value, with text in straight double quotes",
  PropertyNameExpected: "a key in straight double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "}",
  CloseBracketExpected: "]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfComment: "*/",
  UnexpectedEndOfString: wholeString,
  InvalidUnicode: wholeString,
  InvalidEscapeCharacter: wholeString,
  InvalidCharacter: wholeString,
};

/** Reads JSON, in which comments and trailing commas may stand. `JSON.parse` would tell no value's line. */
export function readJson(source: string): Located | undefined {
  // Text that is copied from a page is often indented with no-break spaces.
  const text = source.replace(/^[^\S\r\n]+/gm, "");
  const lineOf = ({ offset }: { offset: number }): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const locate = (node: Node, line: number): Located => {
    if (node.type === "array") return { line, value: node.children?.map((item) => locate(item, line).value) };
    if (node.type !== "object") return { line, value: node.value };
    const members = new Map<string, Located>();
    for (const property of node.children ?? []) {
      const [{ value: key }, value] = property.children as [Node, Node];
      const twin = members.get(key);
      if (twin)
        throw new LineError(lineOf(property), `Line ${twin.line} already sets "${key}". Remove one of them.`);
      members.set(key, locate(value, lineOf(property)));
    }
    return { line, members, value: Object.fromEntries([...members].map(([key, { value }]) => [key, value])) };
  };
  try {
    const faults: ParseError[] = [];
    const root = parseTree(text, faults, { allowTrailingComma: true, allowEmptyContent: true });
    if (!faults[0]) return root && locate(root, lineOf(root));
    const expected = expectations[printParseErrorCode(faults[0].error)] ?? "a value";
    throw new LineError(lineOf(faults[0]), `This is not JSON: expected ${expected}.`);
  } catch (error) {
    throw error instanceof RangeError ? new LineError(1, "It nests too deeply.") : error;
  }
}
