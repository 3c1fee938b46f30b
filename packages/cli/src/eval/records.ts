import { isRecord, messageOf } from "@gerbil/core/internal";
import { readTextFile } from "@gerbil/node/internal";
import { isMap, isNode, isSeq, LineCounter, parseDocument } from "yaml";

/** The entries of a case file, each with its line, and the tools that it declares for all of them. */
export interface Records {
  tools?: unknown;
  entries: { line: number; value: unknown }[];
}

const maxBytes = 50_000_000;

/** Runs `work`, and puts the place before the message of what it throws. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${messageOf(cause)}`, { cause });
  }
}

/** Reads JSON Lines, or a JSON or YAML file that holds a list or `{ tools, cases }`. */
export function readRecords(path: string): Records {
  const text = at(path, () => readTextFile(path, maxBytes)).replace(/\r\n?/g, "\n");
  const lines = text
    .split("\n")
    .map((each, index) => ({ line: index + 1, text: each.trim() }))
    .filter((each) => each.text && !/^(?:#|\/\/)/.test(each.text));
  const isLines =
    /\.(?:jsonl|ndjson)$/i.test(path) || (lines.length > 1 && /^\{.*\}$/.test(lines[0]?.text ?? ""));
  if (!isLines) return readDocument(path, text);
  return {
    entries: lines.map(({ line, text: json }) => ({
      line,
      value: at(`${path}:${line}`, () => JSON.parse(json)),
    })),
  };
}

/** JSON is YAML too, and the YAML parser knows lines. */
function readDocument(path: string, text: string): Records {
  const lineCounter = new LineCounter();
  const document = at(path, () => parseDocument(text, { lineCounter, prettyErrors: false, merge: true }));
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) throw new Error(`${path}:${lineAt(error.pos[0])}: ${error.message}`, { cause: error });
  const whole: unknown = at(path, () => document.toJS({ maxAliasCount: 10_000 }));
  const wrapped = isRecord(whole) && "cases" in whole;
  const values: unknown[] = [(wrapped ? whole.cases : whole) ?? []].flat();
  const list = wrapped && isMap(document.contents) ? document.contents.get("cases", true) : document.contents;
  const nodes = isSeq(list) ? list.items : [list];
  return {
    tools: wrapped ? whole.tools : undefined,
    entries: values.map((value, index) => {
      const node = nodes[index];
      return { line: lineAt(isNode(node) ? node.range?.[0] : 0), value };
    }),
  };
}
