import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  visit,
  type YAMLError,
} from "yaml";
import { Fault, type Place } from "./fault.ts";
import { readYamlText } from "./yaml-text.ts";
import { type Content, YamlValue } from "./yaml-value.ts";

const maxBytes = 100_000;
const maxDepth = 32;
/** Counted with every alias written out. */
const maxValues = 10_000;
const maxCharacters = 1_000_000;
const tooDeep = `It nests more than ${maxDepth} levels deep, which is the limit.`;

const advice: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around text that contains ": ".',
  TAB_AS_INDENT: "Indent with spaces.",
  TAG_RESOLVE_FAILED: 'Put quotes around text that starts with "!".',
  BAD_SCALAR_START: "Put quotes around the text.",
};

/** Reads a file's one YAML document. */
export function readYamlFile(file: string): YamlValue {
  const text = readYamlText(file, maxBytes);
  const lineCounter = new LineCounter();
  const at = (offset = 0): Place => ({ file, line: Math.max(1, lineCounter.linePos(offset).line) });
  const options = {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    schema: "core",
    resolveKnownTags: false,
  };
  let documents: ReturnType<typeof parseAllDocuments>;
  try {
    documents = parseAllDocuments(text, options);
  } catch (cause) {
    // The parser reports most overflows of its stack as errors of the document, but not all.
    throw cause instanceof RangeError ? new Fault(at(), tooDeep, { cause }) : cause;
  }
  for (const { errors, warnings } of documents) {
    const [error] = [...errors, ...warnings];
    if (!error) continue;
    const problem = `${error.message}. ${advice[error.code] ?? ""}`.trim();
    // An open quote is noticed where the text ends, and the mistake is where it began.
    let offset = Math.min(error.pos[0], text.trimEnd().length);
    if (error.code === "MISSING_CHAR" && /quote/.test(error.message)) {
      for (const document of documents)
        visit(document, {
          Scalar(_, { range, type }) {
            if (range && type?.startsWith("QUOTE") && range[1] === error.pos[0]) offset = range[0];
          },
        });
    }
    throw new Fault(at(offset), error.code === "RESOURCE_EXHAUSTION" ? tooDeep : problem);
  }
  const [root, second] = documents.flatMap(({ contents }) =>
    !contents || (isScalar(contents) && contents.value === null) ? [] : [contents],
  );
  if (!root) throw new Fault(at(), 'It is empty. Start it with "name: …", or delete it.');
  if (second)
    throw new Fault(at(second.range?.[0]), "A second document starts here. Give it a file of its own.");
  return expand(root, at);
}

/** Writes out aliases and merge keys, within the limits. */
function expand(root: Node, at: (offset?: number) => Place): YamlValue {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  const spent = { values: 0, characters: 0 };

  const read = (node: unknown, label: string, place: Place, depth: number, via?: Place): YamlValue => {
    if (depth > maxDepth) throw new Fault(via ?? place, tooDeep);
    if (isAlias(node)) {
      if (!targets.has(node)) targets.set(node, anchors.get(node.source));
      const target = targets.get(node);
      if (!target)
        throw new Fault(
          place,
          `No anchor &${node.source} comes before this. Put quotes around text that starts with "*".`,
        );
      return read(target, label, place, depth, via ?? place);
    }
    if (!via && (node as Node | null)?.anchor) anchors.set((node as Node).anchor as string, node as Node);
    const placeOf = (part: unknown): Place =>
      (part as Node | null)?.range ? at((part as Node).range?.[0]) : place;
    const inner = (part: unknown, name: string, where = placeOf(part)): YamlValue =>
      read(part, name, where, depth + 1, via);

    let content: Content = { scalar: null, written: "" };
    if (isScalar(node)) {
      content = { scalar: node.value, written: node.source ?? String(node.value) };
      spent.characters += content.written.length;
    } else if (isSeq(node)) content = node.items.map((item) => inner(item, `An entry of ${label}`));
    else if (isMap(node)) {
      content = mapping(
        node.items.map(({ key, value }) => {
          const name = inner(key, "A key").text('text (put quotes around a value that starts with "{")');
          return inner(value, name, placeOf(key));
        }),
      );
    }
    if (++spent.values > maxValues || spent.characters > maxCharacters)
      throw new Fault(
        via ?? place,
        `With its aliases written out it passes the limit of ${maxValues} values or ${maxCharacters} characters.`,
      );
    return new YamlValue(place, label, content);
  };
  return read(root, "The file", at(root.range?.[0]), 0);
}

function mapping(values: readonly YamlValue[]): Map<string, YamlValue> {
  const entries = new Map<string, YamlValue>();
  for (const value of values) {
    const twin = entries.get(value.label);
    if (twin) value.fail(`Duplicate key: line ${twin.line} already sets ${value.label}. Remove one of them.`);
    entries.set(value.label, value);
  }
  const merged = entries.get("<<");
  entries.delete("<<");
  for (const base of merged ? (merged.items ?? [merged]) : [])
    for (const [key, value] of base.entries ?? base.expected("a mapping"))
      if (!entries.has(key)) entries.set(key, value);
  return entries;
}
