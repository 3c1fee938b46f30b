import { at, isRecord, messageOf, tooDeep } from "@gerbil/core/internal";
import { readYamlText } from "@gerbil/node/internal";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";

/** The entries of a case file, each with its line, and the tools and examples that it declares for all of them. */
export interface Records {
  tools?: unknown;
  examples?: unknown;
  entries: { line: number | string; value: unknown }[];
}

const maxBytes = 50_000_000;
/** The YAML parser takes some 200 bytes of memory for each. */
const maxYamlCharacters = 4_000_000;

/** Reads JSON Lines, or a JSON or YAML file that holds a list or `{ tools, cases }`. */
export function readRecords(path: string): Records {
  const text = at(path, () => readYamlText(path, maxBytes));
  const lines = text
    .split("\n")
    .map((each, index) => ({ line: index + 1, text: each.trim() }))
    .filter((each) => each.text && !/^(?:#|\/\/)/.test(each.text));
  const first = lines[0]?.text ?? "";
  const isLines =
    (/\.(?:jsonl|ndjson)$/i.test(path) && !first.startsWith("[")) ||
    (lines.length > 1 && /^\{.*\}$/.test(first));
  if (!isLines) return (text.length > maxYamlCharacters ? readLargeJson : readDocument)(path, text);
  return {
    entries: lines.map(({ line, text: json }) => ({
      line,
      value: at(`${path}:${line}`, () => JSON.parse(json)),
    })),
  };
}

/** The cases that a whole file holds, and its tools. */
function unwrap(whole: unknown): {
  wrapped: boolean;
  tools?: unknown;
  examples?: unknown;
  values: unknown[];
} {
  const wrapped = isRecord(whole) && "cases" in whole;
  return {
    wrapped,
    tools: wrapped ? whole.tools : undefined,
    examples: wrapped ? whole.examples : undefined,
    values: [(wrapped ? whole.cases : whole) ?? []].flat(),
  };
}

/** The records of a value that has no lines, whose cases are counted instead. */
export function recordsIn(whole: unknown): Records {
  const { tools, examples, values } = unwrap(whole);
  return { tools, examples, entries: values.map((value, index) => ({ line: `case ${index + 1}`, value })) };
}

function readLargeJson(path: string, text: string): Records {
  let whole: unknown;
  try {
    whole = JSON.parse(text);
  } catch (cause) {
    const problem = `Past ${maxYamlCharacters} characters a file must be JSON or JSON Lines (${messageOf(cause)}).`;
    throw new Error(`${path}: ${problem}`, { cause });
  }
  return recordsIn(whole);
}

/** JSON is YAML too, and the YAML parser knows lines. */
function readDocument(path: string, text: string): Records {
  const lineCounter = new LineCounter();
  // The parser's own search for repeated keys takes quadratic time.
  const options = {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: "error",
  } as const;
  const document = at(path, () => parseDocument(text, options));
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const problem = error.code === "RESOURCE_EXHAUSTION" ? tooDeep : error.message;
    throw new Error(`${path}:${lineAt(error.pos[0])}: ${problem}`, { cause: error });
  }
  const twin = at(path, () => repeatedKey(document));
  if (twin)
    throw new Error(`${path}:${lineAt(twin.range?.[0])}: Duplicate key: ${twin}. Remove one of them.`);
  const { wrapped, tools, examples, values } = unwrap(
    at(path, () => document.toJS({ maxAliasCount: 10_000 })),
  );
  const list = wrapped && isMap(document.contents) ? document.contents.get("cases", true) : document.contents;
  const nodes = isSeq(list) ? list.items : [list];
  return {
    tools,
    examples,
    entries: values.map((value, index) => {
      const node = nodes[index];
      return { line: lineAt(isNode(node) ? node.range?.[0] : 0), value };
    }),
  };
}

function repeatedKey(document: Document): Scalar | undefined {
  let twin: Scalar | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) twin ??= key;
        seen.add(key.value);
      }
    },
  });
  return twin;
}
