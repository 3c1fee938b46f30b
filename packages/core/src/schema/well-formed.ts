import { checkKeywords } from "./check-keywords.ts";
import { translateDialect } from "./dialects.ts";
import { isRecord, type JsonSchema, lookUp } from "./json-schema.ts";
import { checkExpansion, inlineRoot, SchemaNames, unnamedBase } from "./references.ts";
import { refuse } from "./refuse.ts";
import { subschemas } from "./subschemas.ts";

const maxDepth = 32;
const maxCharacters = 200_000;
const maxPatterns = 200;

/**
 * A plain-JSON copy of a schema in draft 2020-12, whose references are all pointers from its root. Throws, naming the
 * place, if it is malformed or past the limits.
 */
export function wellFormed(input: object): JsonSchema {
  const root: JsonSchema = JSON.parse(boundedJson(input));
  const names = new SchemaNames();
  const levels = new Map<JsonSchema, string>();
  const referring: { schema: JsonSchema; path: string; base: string }[] = [];
  const patterns = new Set<string>();

  function visit(schema: unknown, path: string, depth: number, outer: string): void {
    if (typeof schema === "boolean") return;
    if (!isRecord(schema))
      refuse(path, `is ${JSON.stringify(schema)}; write an object such as { "type": "string" }`);
    if (depth > maxDepth) tooDeep();
    if (levels.has(schema)) return;
    levels.set(schema, path);
    translateDialect(schema, root);
    checkKeywords(schema, path);
    if (typeof schema.pattern === "string" && patterns.add(schema.pattern).size > maxPatterns) {
      refuse("#", `has more than ${maxPatterns} different patterns`);
    }
    const base = names.enter(schema, path, outer);
    if (schema.$ref !== undefined) referring.push({ schema, path, base });
    for (const { pointer, child } of subschemas(schema)) visit(child, `${path}/${pointer}`, depth + 1, base);
  }

  visit(root, "#", 0, unnamedBase);
  for (const { schema, path, base } of referring) {
    const pointer = names.pointer(schema.$ref as string, base);
    if (!pointer) refuse(path, `refers to ${schema.$ref}, which is not part of it; copy that into "$defs"`);
    // A draft-07 tuple has moved since the reference to its item was written.
    const found = [pointer, pointer.replace(/\/items(?=\/\d+(\/|$))/g, "/prefixItems")].find(
      (candidate) => lookUp(candidate, root) !== undefined,
    );
    if (!found) refuse(path, `refers to ${schema.$ref}, which does not exist`);
    schema.$ref = found;
    // It may lie where no keyword leads, as in OpenAPI's components.
    visit(lookUp(found, root), found, 1, base);
  }
  checkExpansion(levels, root);
  return inlineRoot(root);
}

function tooDeep(): never {
  refuse("#", `is nested more than ${maxDepth} levels deep`);
}

/** Stops early, since objects that are shared at every level print to a text of exponential length. */
function boundedJson(input: object): string {
  const tooLong = (): never => refuse("#", `is too long: the limit is ${maxCharacters} characters`);
  const open: unknown[] = [];
  let values = 0;
  const text = JSON.stringify(input, function (this: unknown, _key, value: unknown) {
    if (++values > maxCharacters) tooLong();
    if (typeof value !== "object" || value === null) return value;
    open.length = open.indexOf(this) + 1;
    if (open.includes(value)) refuse("#", 'is circular; write recursion with "$ref"');
    // A level takes up to two objects, and a default may nest further.
    if (open.push(value) > 4 * maxDepth) tooDeep();
    return value;
  });
  return text.length > maxCharacters ? tooLong() : text;
}
