import { isRecord, type JsonSchema } from "./json-schema.ts";

export const schemaLists: readonly string[] = ["anyOf", "oneOf", "allOf", "prefixItems"];
export const schemaMaps: readonly string[] = [
  "properties",
  "patternProperties",
  "dependentSchemas",
  "$defs",
  "definitions",
];
const singleSchemas = [
  "items",
  "additionalProperties",
  "unevaluatedItems",
  "unevaluatedProperties",
  "propertyNames",
  "contains",
  "not",
  "if",
  "then",
  "else",
];
const sameValue = ["anyOf", "oneOf", "allOf", "dependentSchemas", "not", "if", "then", "else"];

/** The schemas directly inside one, with their relative pointers. `inPlace` ones apply to the same value as it does. */
export function subschemas(schema: JsonSchema): { pointer: string; child: unknown; inPlace: boolean }[] {
  return Object.entries(schema).flatMap(([keyword, value]) => {
    const inPlace = sameValue.includes(keyword);
    if (singleSchemas.includes(keyword)) return [{ pointer: keyword, child: value, inPlace }];
    if (!schemaLists.includes(keyword) && !(schemaMaps.includes(keyword) && isRecord(value))) return [];
    return Object.entries(value as object).map(([name, child]) => ({
      pointer: `${keyword}/${name.replaceAll("~", "~0").replaceAll("/", "~1").replaceAll("%", "%25")}`,
      child,
      inPlace,
    }));
  });
}
