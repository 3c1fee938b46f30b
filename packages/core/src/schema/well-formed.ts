import { GerbilError } from "../errors.ts";
import { translateDialect } from "./dialects.ts";
import { isRecord, type JsonSchema, jsonTypes, lookUp } from "./json-schema.ts";

const maxDepth = 32;
const maxCharacters = 200_000;

const schemaMaps = ["properties", "patternProperties", "$defs", "definitions"];
const schemaLists = ["anyOf", "oneOf", "allOf", "prefixItems"];

/** A plain-JSON copy of a schema. Throws, naming the place, if it is malformed or past the size limits. */
export function wellFormed(input: object): JsonSchema {
  const text = JSON.stringify(input);
  if (text.length > maxCharacters) {
    fail("#", `is ${text.length} characters long, and the limit is ${maxCharacters}`);
  }
  const root: JsonSchema = JSON.parse(text);
  check(root, "#", 0, root);
  return root;
}

function fail(path: string, problem: string): never {
  throw new GerbilError("invalid_schema", `The schema${path === "#" ? "" : ` at ${path}`} ${problem}.`);
}

function check(schema: unknown, path: string, depth: number, root: JsonSchema): void {
  if (typeof schema === "boolean") return;
  if (!isRecord(schema))
    fail(path, `is ${JSON.stringify(schema)}; write an object such as { "type": "string" }`);
  if (depth > maxDepth) fail("#", `is nested more than ${maxDepth} levels deep`);
  const child = (value: unknown, name: string): void => check(value, `${path}/${name}`, depth + 1, root);

  translateDialect(schema);
  for (const type of [schema.type ?? []].flat()) {
    if (!jsonTypes.includes(type as string)) {
      fail(path, `has the unknown type ${JSON.stringify(type)}; use one of ${jsonTypes.join(", ")}`);
    }
  }
  for (const keyword of ["required", "enum", ...schemaLists]) {
    if (keyword in schema && !Array.isArray(schema[keyword])) fail(path, `needs a list for "${keyword}"`);
  }
  if (
    typeof schema.$ref === "string" &&
    schema.$ref.startsWith("#/") &&
    lookUp(schema.$ref, root) === undefined
  ) {
    fail(path, `refers to ${schema.$ref}, which does not exist`);
  }
  for (const keyword of [...schemaMaps, ...schemaLists]) {
    for (const [name, value] of Object.entries(schema[keyword] ?? {})) child(value, `${keyword}/${name}`);
  }
  for (const keyword of ["items", "additionalProperties"]) {
    for (const value of [schema[keyword] ?? []].flat()) child(value, keyword);
  }
}
